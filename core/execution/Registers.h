#pragma once

#include "execution/Machine.h"

namespace gimlet {

/// Which of a processor's registers are worth showing, and how gdb is asked for them.
class RegisterSet {
public:
    RegisterSet() = default;
    /// From all that gdb names.
    explicit RegisterSet(const QStringList& names);

    struct Query {
        QString name;
        QByteArray expression;
        bool isUsed = false;
    };

    /// The general registers, and the vector and floating-point ones that `code` names.
    [[nodiscard]] std::vector<Query> queriesFor(const QString& code) const;
    /// From what gdb printed for the expression.
    [[nodiscard]] Register read(const Query& query, const QString& printed) const;

private:
    enum class Family { X86, AArch64, RiscV, Other };

    /// The name that gdb has for the register that an operand is, or is a part of.
    [[nodiscard]] QString wholeOf(const QString& operand) const;
    [[nodiscard]] QByteArray expressionForOther(const QString& name) const;

    Family m_family = Family::Other;
    QStringList m_names;
    QStringList m_general;
    QString m_counter;
};

/// Bits as the numbers that they may stand for; empty for a single digit, and for what looks like an address.
QString readingOf(quint64 bits, int bytes);

} // namespace gimlet
