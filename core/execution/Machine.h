#pragma once

#include "execution/Program.h"
#include "execution/RunningProgram.h"

#include <set>

namespace gimlet {

constexpr std::size_t framesListed = 64;

/// Why a machine came to rest.
struct Halt {
    enum class Reason {
        /// It did what it was asked to.
        Arrived,
        Interrupted,
        OutOfTime,
        /// The program is about to get a signal that is fatal unless it handles it.
        Fault,
        Ended,
    };

    Reason reason = Reason::Ended;
    Address counter = 0;
    /// Only if it has ended.
    ProcessResult end;
    /// The sentence of the end says more than the name of a signal would.
    bool isExplained = false;
};

struct Register {
    QString name;
    QString value;
    /// The same bits in the ways in which they may be meant.
    QString reading;
    /// Of a general register.
    std::optional<quint64> number;
    /// The function names it or a part of it, or it matters to any function.
    bool isUsed = false;
    /// The program counter, which changes at every step.
    bool isCounter = false;
    /// Its width, where that is known.
    std::optional<int> bytes;
};

struct Frame {
    /// For a caller, where it goes on.
    Address counter = 0;
    /// Empty if it is not known.
    QString function;
};

/// What runs a program an instruction at a time. Addresses are those at which it is loaded. Each call waits for its
/// answer, and once the program has ended the answers are empty.
class Machine {
public:
    Machine() = default;
    virtual ~Machine() = default;
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;

    /// What to add to the linker's addresses.
    [[nodiscard]] virtual Address loadOffset() const = 0;
    /// Gives the program its whole time limit again.
    virtual void restartClock() = 0;

    virtual Halt step() = 0;
    /// After a fault, the program gets its signal.
    virtual Halt runTo(const std::set<Address>& stops) = 0;

    /// The general registers, and those others that `code` names.
    virtual std::vector<Register> registers(const QString& code) = 0;
    /// The innermost first. Those of a deep stack are cut off.
    virtual std::vector<Frame> frames() = 0;
    /// 0 if there is no such frame.
    virtual Address stackPointer(int frame) = 0;
    virtual QByteArray memory(Address address, int size) = 0;
};

struct RunSettings {
    QStringList arguments;
    /// If there is none, the program reads what is typed.
    QByteArray input;
    RunLimits limits;

    [[nodiscard]] Child::Setup terminal() const
    {
        return {input.isEmpty() ? Child::Input::Sent : Child::Input::Given, true};
    }
};

} // namespace gimlet
