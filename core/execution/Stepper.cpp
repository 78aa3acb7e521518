#include "execution/Stepper.h"
#include "ir/Text.h"

namespace gimlet {
namespace {

constexpr std::size_t longestTrail = 256;

bool isCall(std::string_view text)
{
    static const std::set<std::string_view> calls{"call", "callq", "callr", "bl", "blr", "blx", "jal", "jalr"};
    return calls.contains(firstWord(text));
}

bool isReturn(std::string_view text)
{
    return text.starts_with("ret") || text == "rep ret" || text == "iret" || text == "jr\tra";
}

/// gdb takes it for the end of its own step, and jumps over it if it has a breakpoint there.
bool isTrap(std::string_view text)
{
    return text.starts_with("brk") || text.starts_with("ebreak");
}

bool hasArrived(const Halt& halt)
{
    return halt.reason == Halt::Reason::Arrived;
}

} // namespace

std::optional<InstructionAt> Stepper::instructionAround(Address address) const
{
    return m_program.instructionAround(address - m_machine.loadOffset());
}

std::optional<Address> Stepper::addressOf(const InstructionAt& instruction) const
{
    const std::optional<Address> address = m_program.addressOf(instruction);
    return address ? std::optional(*address + m_machine.loadOffset()) : std::nullopt;
}

bool Stepper::isFollowed(const Stride& stride, Address address) const
{
    const std::optional<InstructionAt> instruction = instructionAround(address);
    return instruction && (instruction->function == function() || !stride.skipped.contains(instruction->function));
}

Arrival Stepper::go(const Stride& stride)
{
    m_breakpoints.clear();
    for (const InstructionAt& breakpoint : stride.breakpoints) {
        if (const std::optional<Address> address = addressOf(breakpoint))
            m_breakpoints.insert(*address);
    }
    m_machine.restartClock();
    Halt halt = move(stride);
    std::shared_ptr<const Moment> fault;
    // Whether a fault is a crash shows only once the program has had the chance to handle it.
    while ((halt = finishLine(halt)).reason == Halt::Reason::Fault) {
        fault = look(halt.counter);
        m_trail.clear();
        halt = stride.kind == Stride::Kind::Run ? m_machine.runTo(m_breakpoints) : comeBack(stride, {}, 0);
    }
    if (halt.reason == Halt::Reason::Ended)
        return {halt, false, halt.end.ending == Ending::Crashed ? fault : nullptr};
    return {halt, m_breakpoints.contains(halt.counter), look(halt.counter)};
}

Halt Stepper::move(const Stride& stride)
{
    const bool isFirst = !std::exchange(m_hasStarted, true);
    const bool steps = stride.kind == Stride::Kind::Step || stride.kind == Stride::Kind::StepOver;
    if (steps && !isFirst && instructionAround(m_counter))
        return step(stride);
    m_trail.clear();
    if (!isFirst && instructionAround(m_counter) && isTrap(m_program.textOf(*m_at)))
        return stepInstruction(*m_at);
    if (stride.kind == Stride::Kind::Run)
        return m_machine.runTo(m_breakpoints);
    if (!isFirst)
        return comeBack(stride, callersIn(stride), instructionAround(m_counter) ? m_machine.stackPointer(1) : 0);
    std::set<Address> stops = m_breakpoints;
    for (const Address entry : m_program.entries())
        stops.insert(entry + m_machine.loadOffset());
    return m_machine.runTo(stops);
}

Halt Stepper::finishLine(Halt halt)
{
    const Halt::Reason reason = halt.reason;
    while (halt.reason != Halt::Reason::Fault && instructionAround(halt.counter) &&
           !m_program.startsInstruction(halt.counter - m_machine.loadOffset())) {
        halt = m_machine.step();
        halt.reason = hasArrived(halt) ? reason : halt.reason;
    }
    return halt;
}

Halt Stepper::stepInstruction(const InstructionAt& from)
{
    const std::string_view text = m_program.textOf(from);
    if (isTrap(text))
        return m_machine.runTo({});
    Halt halt = finishLine(m_machine.step());
    // A string instruction takes a step for each byte.
    if (!hasArrived(halt) || halt.counter != addressOf(from) || !text.starts_with("rep"))
        return halt;
    const std::optional<Address> next = addressOf({from.function, from.index + 1});
    return m_machine.runTo(next > halt.counter ? std::set{*next} : std::set<Address>());
}

Halt Stepper::step(const Stride& stride)
{
    const auto unitOf = [&](const InstructionAt& instruction) {
        return std::size_t(instruction.index) < stride.units.size() ? stride.units[std::size_t(instruction.index)]
                                                                    : std::nullopt;
    };
    const std::optional<int> unit = unitOf(*m_at);
    for (InstructionAt from = *m_at;;) {
        const bool calls = isCall(m_program.textOf(from));
        const bool returns = isReturn(m_program.textOf(from));
        const InstructionAt next{from.function, from.index + 1};
        Halt halt = stepInstruction(from);
        std::optional<InstructionAt> here = instructionAround(halt.counter);
        const bool enters = here && !returns && here->index == 0 && (calls || here->function != from.function);
        if (hasArrived(halt) && !m_breakpoints.contains(halt.counter) &&
            (!isFollowed(stride, halt.counter) || (enters && stride.kind == Stride::Kind::StepOver))) {
            const std::optional<Address> after = calls ? addressOf(next) : std::nullopt;
            halt =
                after ? comeBack(stride, {*after}, m_machine.stackPointer(0)) : comeBack(stride, callersIn(stride), 0);
            here = instructionAround(halt.counter);
        }
        const bool staysInCall = here && !returns && (calls ? here == next : here->function == from.function);
        if (!staysInCall || (!hasArrived(halt) && halt.reason != Halt::Reason::Fault)) {
            m_trail.clear();
            return halt;
        }
        if (!hasArrived(halt))
            return halt;
        m_trail.push_back(here->index);
        const std::optional<int> reached = unitOf(*here);
        if (stride.units.empty() || here->index <= from.index || (reached && reached != unit) ||
            m_breakpoints.contains(halt.counter))
            return halt;
        from = *here;
    }
}

std::set<Address> Stepper::callersIn(const Stride& stride)
{
    const std::vector<Frame> frames = m_machine.frames();
    std::set<Address> returns;
    for (std::size_t index = 1; index < frames.size(); ++index) {
        if (isFollowed(stride, frames[index].counter))
            returns.insert(frames[index].counter);
    }
    return returns;
}

Halt Stepper::comeBack(const Stride& stride, const std::set<Address>& returns, Address lowestStack)
{
    std::set<Address> stops = m_breakpoints;
    stops.insert(returns.begin(), returns.end());
    for (const Address landing : m_program.landings()) {
        if (isFollowed(stride, landing + m_machine.loadOffset()))
            stops.insert(landing + m_machine.loadOffset());
    }
    Halt halt;
    // A recursive call comes by the same places, deeper in the stack.
    do {
        halt = m_machine.runTo(stops);
    } while (hasArrived(halt) && !m_breakpoints.contains(halt.counter) && m_machine.stackPointer(0) < lowestStack);
    return halt;
}

std::shared_ptr<const Moment> Stepper::look(Address counter)
{
    auto moment = std::make_shared<Moment>();
    const std::vector<Frame> frames = m_machine.frames();
    moment->at = instructionAround(counter);
    if (!moment->at)
        moment->library = frames.empty() ? QString() : frames.front().function;
    for (std::size_t index = 1; index < frames.size() && frames[index - 1].function != u"main"; ++index) {
        if (moment->at)
            moment->callers << frames[index].function;
        else
            moment->at = instructionAround(frames[index].counter - 1);
    }
    m_counter = counter;
    m_at = moment->at;

    if (moment->library || m_trail.empty() || m_trail.back() != m_at->index)
        m_trail = m_at ? std::vector{m_at->index} : std::vector<int>();
    if (m_trail.size() > longestTrail)
        m_trail.erase(m_trail.begin(), m_trail.end() - longestTrail);
    moment->trail = m_trail;
    const QString code = m_at ? m_program.codeOf(m_at->function) : QString();
    moment->registers = m_machine.registers(code);
    if (!moment->library && frames.size() > 1)
        moment->frame = readStackFrame(m_machine, moment->registers, code, frames[1].counter);
    return moment;
}

} // namespace gimlet
