#pragma once

#include "execution/Machine.h"

namespace gimlet {

struct StackSlot {
    Address address = 0;
    /// From the register by which the function reaches it, such as `rbp-20`.
    QString name;
    int bytes = 0;
    quint64 value = 0;
    bool isReturnAddress = false;
};

struct StackFrame {
    /// From the caller's end downwards.
    std::vector<StackSlot> words;
    /// The size of all of it, which may be more than the words cover.
    qint64 bytes = 0;
    bool isWhole = true;
};

/// The innermost frame, with what `code` keeps below the stack pointer. A word is split where `code` names its upper
/// half. `returnAddress` is where the caller goes on.
StackFrame readStackFrame(Machine& machine, const std::vector<Register>& registers, const QString& code,
                          Address returnAddress);

} // namespace gimlet
