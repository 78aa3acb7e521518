#include "execution/Simulator.h"

#include "dumps/AssemblyReader.h"
#include "execution/Mrmr16Processor.h"
#include "execution/Registers.h"
#include "process/Files.h"
#include "process/Sentences.h"

#include <QRegularExpression>

#include <csignal>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

using namespace mrmr16;

constexpr qint64 instructionsPerMillisecond = 10'000;
/// Between two looks at the user's wishes.
constexpr qint64 instructionsAtOnce = 1 << 16;

std::optional<Assembly> readFile(const Toolchain& toolchain, const QString& path)
{
    const std::optional<QByteArray> bytes = QDir::isAbsolutePath(path) ? contentsOf(path) : std::nullopt;
    return bytes ? std::optional(readAssembly(bytes->toStdString(), toolchain.commentMarker())) : std::nullopt;
}

template <class Number>
QChar relationOf(Number left, Number right)
{
    return left < right ? u'<' : left > right ? u'>' : u'=';
}

class Simulator : public Machine {
public:
    Simulator(const Image& image, RunLimits limits, RunConsole console, std::stop_token stop)
        : m_image(image), m_processor(image), m_limits(limits), m_console(std::move(console)), m_stop(std::move(stop))
    {
    }

    [[nodiscard]] Address loadOffset() const override { return 0; }
    void restartClock() override { m_executed = 0; }

    Halt step() override
    {
        return runUntil([](Word) { return true; });
    }

    Halt runTo(const std::set<Address>& stops) override
    {
        return runUntil([&stops](Word counter) { return !stops.empty() && stops.contains(counter); });
    }

    std::vector<Register> registers(const QString& code) override
    {
        if (m_end)
            return {};
        std::vector<Register> result;
        for (std::size_t index = 0; index < registerNames.size(); ++index) {
            const QString name = QString::fromUtf8(registerNames[index]);
            const Word value = m_processor.registers()[index];
            const bool isUsed =
                index == 0 || index >= sp || code.contains(QRegularExpression(uR"(\b%1\b)"_s.arg(name)));
            result.push_back(
                {name, hexOf(value), index < sp ? readingOf(value, 2) : QString(), value, isUsed, false, 2});
        }
        result.push_back({u"pc"_s, hexOf(m_processor.counter()), {}, m_processor.counter(), false, true, 2});
        const auto [left, right] = m_processor.compared();
        const QString relations = Sentences::tr("signed %1, unsigned %2")
                                      .arg(relationOf(qint16(left), qint16(right)))
                                      .arg(relationOf(left, right));
        result.push_back({.name = u"cc"_s, .value = relations, .isUsed = true});
        return result;
    }

    std::vector<Frame> frames() override
    {
        if (m_end)
            return {};
        std::vector<Frame> result{{m_processor.counter(), functionAround(m_processor.counter())}};
        const std::vector<Call>& calls = m_processor.calls();
        // A call that never returns can be the last instruction of its function.
        for (auto call = calls.rbegin(); call != calls.rend() && result.size() < framesListed; ++call)
            result.push_back({call->returnAddress, functionAround(call->returnAddress - 1)});
        return result;
    }

    Address stackPointer(int frame) override
    {
        const std::vector<Call>& calls = m_processor.calls();
        if (m_end || std::size_t(frame) > calls.size())
            return 0;
        return frame == 0 ? m_processor.registers()[sp] : calls[calls.size() - std::size_t(frame)].stackPointer;
    }

    QByteArray memory(Address address, int size) override
    {
        const std::vector<std::uint8_t>& bytes = m_processor.memory();
        if (m_end || address < m_image.code.size() || address + Address(size) > bytes.size())
            return {};
        return {reinterpret_cast<const char*>(&bytes[address]), size};
    }

private:
    [[nodiscard]] QString functionAround(Word address) const
    {
        const auto after = m_image.functions.upper_bound(address);
        return after == m_image.functions.begin() ? QString() : QString::fromStdString(std::prev(after)->second);
    }

    template <class Predicate>
    Halt runUntil(Predicate hasArrived)
    {
        if (const std::optional<Fault>& fault = m_processor.fault())
            end({Ending::Crashed,
                 fault->signal,
                 {},
                 {},
                 Sentences::tr("The program crashed in %1. %2")
                     .arg(functionAround(m_processor.counter()), fault->sentence)});
        const qint64 limit = m_limits.time.count() * instructionsPerMillisecond;
        while (!m_end) {
            const qint64 last = std::min(limit, m_executed + instructionsAtOnce);
            bool arrived = false;
            while (!arrived && m_executed < last && m_processor.step()) {
                ++m_executed;
                arrived = hasArrived(m_processor.counter());
            }
            if (!m_output.pass({m_processor.takeOutput(), {}}, m_console))
                end(m_output.ending());
            if (m_stop.stop_requested())
                end(endOfCancelled());
            else if (const std::optional<int>& status = m_processor.exitStatus())
                end(endOfExited(*status));
            else if (m_end)
                break;
            else if (m_processor.fault())
                return {Halt::Reason::Fault, m_processor.counter()};
            // A step through an endless loop arrives again and again, so a pause has to come first.
            else if (m_console.wantsPause && m_console.wantsPause())
                return {Halt::Reason::Interrupted, m_processor.counter()};
            else if (arrived)
                return {Halt::Reason::Arrived, m_processor.counter()};
            else if (m_executed >= limit)
                end({Ending::TimedOut,
                     SIGKILL,
                     {},
                     {},
                     Sentences::tr("The program was stopped after %L1 instructions. It may be in an endless loop.")
                         .arg(limit)});
        }
        return {Halt::Reason::Ended, 0, *m_end, true};
    }

    void end(const ProcessResult& result)
    {
        if (!m_end)
            m_end = result;
    }

    const Image& m_image;
    Processor m_processor;
    RunLimits m_limits;
    RunConsole m_console;
    std::stop_token m_stop;
    qint64 m_executed = 0;
    OutputAllowance m_output{m_limits.outputBytes};
    std::optional<ProcessResult> m_end;
};

} // namespace

Result<Image> loadForSimulator(const Toolchain& toolchain, const Assembly& assembly, const std::stop_token& stop)
{
    const std::optional<Assembly> runtime = readFile(toolchain, toolchain.pathOf(u"runtime.s"_s, stop));
    if (!runtime)
        return Failure{Sentences::tr("%1 has no runtime.s beside it.").arg(toolchain.driver)};
    return layOut(assembly, *runtime);
}

Result<std::unique_ptr<Machine>> startSimulator(const Image& image, const RunSettings& settings, RunConsole console,
                                                const std::stop_token& stop)
{
    if (!settings.arguments.isEmpty())
        return Failure{Sentences::tr("A program for mrmr16 takes no arguments.")};
    return std::unique_ptr<Machine>(std::make_unique<Simulator>(image, settings.limits, std::move(console), stop));
}

ProcessResult simulate(const Image& image, const RunSettings& settings, RunConsole console, const std::stop_token& stop)
{
    const Result<std::unique_ptr<Machine>> machine = startSimulator(image, settings, std::move(console), stop);
    if (!machine)
        return {.sentence = machine.failure().message};
    Halt halt;
    do {
        halt = (*machine)->runTo({});
    } while (halt.reason != Halt::Reason::Ended);
    return halt.end;
}

ProcessResult simulateFile(const Toolchain& toolchain, const QString& path, const std::stop_token& stop)
{
    const Result<Image> image = loadForSimulator(toolchain, readFile(toolchain, path).value_or(Assembly()), stop);
    if (!image)
        return {.sentence = image.failure().message};
    QByteArray output;
    ProcessResult result =
        simulate(*image, {}, {[&output](const Child::Printed& printed) { output += printed.output; }}, stop);
    result.output = output;
    return result;
}

} // namespace gimlet
