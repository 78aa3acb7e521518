#include "execution/GdbMachine.h"

#include "execution/Gdb.h"
#include "execution/Registers.h"
#include "process/Sentences.h"

#include <QDeadlineTimer>
#include <QJsonArray>

#include <csignal>
#include <sys/un.h>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace gimlet {
namespace {

/// gdb is given this name alone, since it takes any with a colon in it for a host and a port.
constexpr auto socketName = "gdb.socket"_L1;

constexpr auto timeToReact = 2s;
constexpr auto timeToListen = 10s;

Address numberIn(const QJsonValue& value)
{
    return value.toString().toULongLong(nullptr, 0);
}

QByteArray evaluate(const QByteArray& expression, const QByteArray& where = {})
{
    return "-data-evaluate-expression " + where + '"' + expression + '"';
}

class GdbMachine : public Machine {
public:
    GdbMachine(std::unique_ptr<RunningProgram> program, std::unique_ptr<Child> gdb, bool isEmulated)
        : m_program(std::move(program)), m_gdb(std::move(gdb), *m_program), m_isEmulated(isEmulated)
    {
    }

    /// Left by gdb, the program would run on for a moment.
    ~GdbMachine() override { m_program->child().kill(); }

    std::optional<Failure> connect(const Program& program)
    {
        // Only a signal that would end the program is of interest. SIGINT is Gimlet's way to pause it.
        m_gdb.askAll({"handle all nostop noprint pass", "handle SIGSEGV SIGBUS SIGFPE SIGILL SIGABRT SIGSYS stop",
                      "-gdb-set sysroot " + QFile::encodeName(program.launcher().systemRoot),
                      "-file-exec-and-symbols " + QFile::encodeName(program.symbolFile())});
        const GdbRecord attached = m_isEmulated ? connectToEmulator(program) : attach();
        m_gdb.forgetStops();
        const std::vector<GdbRecord> facts =
            m_gdb.askAll({evaluate("(unsigned long long)&main"), "-data-list-register-names"});
        if (m_program->end())
            return Failure{m_program->end()->sentence};
        for (const GdbRecord& answer : {attached, facts[0]}) {
            if (answer.kind == "^error")
                return Failure{Sentences::tr("gdb could not take hold of the program: %1")
                                   .arg(answer.fields["msg"_L1].toString())};
        }
        m_loadOffset = numberIn(facts[0].fields["value"_L1]) - *program.addressOfMain();
        m_registers = RegisterSet(facts[1].fields["register-names"_L1].toVariant().toStringList());
        return std::nullopt;
    }

    [[nodiscard]] Address loadOffset() const override { return m_loadOffset; }
    void restartClock() override { m_program->restartClock(); }

    Halt step() override { return run("-exec-step-instruction"); }

    Halt runTo(const std::set<Address>& stops) override
    {
        placeBreakpoints(stops);
        return run("-exec-continue");
    }

    std::vector<Register> registers(const QString& code) override
    {
        if (std::exchange(m_code, code) != code || m_queries.empty())
            m_queries = m_registers.queriesFor(code);
        QList<QByteArray> commands;
        for (const RegisterSet::Query& query : m_queries)
            commands << evaluate(query.expression);
        const std::vector<GdbRecord> answers = m_gdb.askAll(commands);
        std::vector<Register> result;
        for (std::size_t index = 0; index < answers.size(); ++index) {
            if (answers[index].kind == "^done")
                result.push_back(m_registers.read(m_queries[index], answers[index].fields["value"_L1].toString()));
        }
        return result;
    }

    std::vector<Frame> frames() override
    {
        const GdbRecord answer = m_gdb.ask("-stack-list-frames 0 " + QByteArray::number(framesListed - 1));
        std::vector<Frame> result;
        for (const QJsonValue frame : answer.fields["stack"_L1].toArray())
            result.push_back({numberIn(frame["addr"_L1]), frame["func"_L1].toString().remove("??"_L1)});
        return result;
    }

    Address stackPointer(int frame) override
    {
        const QByteArray where = "--thread " + m_thread + " --frame " + QByteArray::number(frame) + ' ';
        const std::vector<GdbRecord> answers =
            m_gdb.askAll({evaluate("(unsigned long)$sp", where), "-stack-select-frame 0"});
        return numberIn(answers.front().fields["value"_L1]);
    }

    QByteArray memory(Address address, int size) override
    {
        const GdbRecord answer =
            m_gdb.ask("-data-read-memory-bytes " + QByteArray::number(address) + ' ' + QByteArray::number(size));
        const QJsonValue block = answer.fields["memory"_L1][0];
        return numberIn(block["begin"_L1]) == address ? QByteArray::fromHex(block["contents"_L1].toString().toLatin1())
                                                      : QByteArray();
    }

private:
    GdbRecord attach()
    {
        GdbRecord answer = m_gdb.ask("-target-attach " + QByteArray::number(m_program->child().id()));
        // It was stopped in order to wait for gdb, which now holds it.
        m_gdb.askAll({"handle SIGSTOP nopass", "catch exec"});
        m_program->child().signal(SIGCONT);
        return answer;
    }

    /// The socket's file is there a moment before qemu listens on it.
    GdbRecord connectToEmulator(const Program& program)
    {
        GdbRecord answer{"^error", {{u"msg"_s, Sentences::tr("The emulator opened no socket.")}}};
        for (const QDeadlineTimer deadline(timeToListen);
             answer.kind == "^error" && !deadline.hasExpired() && !m_program->end();) {
            if (QDir(program.folder()).exists(socketName))
                answer = m_gdb.ask("-target-select remote " + QString(socketName).toLatin1());
            m_program->attend(answer.kind == "^error" ? 5ms : 0ms);
        }
        return answer;
    }

    void placeBreakpoints(const std::set<Address>& stops)
    {
        QList<QByteArray> commands;
        std::vector<Address> added;
        for (const Address stop : stops) {
            if (!m_breakpoints.contains(stop)) {
                commands << "-break-insert *" + QByteArray::number(stop);
                added.push_back(stop);
            }
        }
        std::erase_if(m_breakpoints, [&](const auto& breakpoint) {
            if (!stops.contains(breakpoint.first))
                commands << "-break-delete " + breakpoint.second;
            return !stops.contains(breakpoint.first);
        });
        const std::vector<GdbRecord> answers = m_gdb.askAll(commands);
        for (std::size_t index = 0; index < added.size(); ++index)
            m_breakpoints[added[index]] = answers[index].fields["bkpt"_L1]["number"_L1].toString().toLatin1();
    }

    /// Under qemu, a signal would make the program's read fail.
    std::optional<Halt::Reason> reasonToPause() const
    {
        if (m_isEmulated && m_program->waitsForInput())
            return std::nullopt;
        if (m_program->isOutOfTime())
            return Halt::Reason::OutOfTime;
        return m_program->wantsPause() ? std::optional(Halt::Reason::Interrupted) : std::nullopt;
    }

    Halt run(const QByteArray& command)
    {
        resume(m_fault.isEmpty() ? command : "signal " + std::exchange(m_fault, {}));
        std::optional<Halt::Reason> pause;
        QDeadlineTimer patience(QDeadlineTimer::Forever);
        while (!m_program->end()) {
            if (!pause && (pause = reasonToPause())) {
                m_program->child().signal(SIGINT);
                m_program->restartClock();
                patience.setRemainingTime(timeToReact);
            }
            if (patience.hasExpired())
                m_program->endWith(Ending::TimedOut, Sentences::tr("The program would not pause, so it was stopped."));
            const std::optional<QJsonObject> stop = m_gdb.pollStop();
            if (!stop || !stop->contains("frame"_L1))
                continue;
            if ((*stop)["reason"_L1] == "exec"_L1) {
                // It is another program now, in which our addresses mean nothing.
                m_gdb.askAll({"-break-delete", "-target-detach"});
                return {Halt::Reason::Ended, 0, m_program->finish()};
            }
            m_thread = (*stop)["thread-id"_L1].toString().toLatin1();
            const Address counter = numberIn((*stop)["frame"_L1]["addr"_L1]);
            const QByteArray signal = (*stop)["signal-name"_L1].toString().toLatin1();
            if (signal == "SIGINT" && !pause) {
                // It was sent just as the program halted the last time, for another reason.
                resume(command);
            } else if (signal.isEmpty() || signal == "SIGINT") {
                return {pause.value_or(Halt::Reason::Arrived), counter};
            } else {
                m_fault = signal;
                return {Halt::Reason::Fault, counter};
            }
        }
        return {Halt::Reason::Ended, 0, *m_program->end()};
    }

    void resume(const QByteArray& command)
    {
        if (const GdbRecord answer = m_gdb.ask(command); answer.kind == "^error")
            m_program->endWith(Ending::Cancelled,
                               Sentences::tr("gdb could not go on: %1").arg(answer.fields["msg"_L1].toString()));
    }

    // gdb has to go first: a process that it traces cannot be reaped.
    std::unique_ptr<RunningProgram> m_program;
    Gdb m_gdb;
    bool m_isEmulated;
    Address m_loadOffset = 0;
    QByteArray m_thread = "1";
    /// The signal that the program has yet to get.
    QByteArray m_fault;
    /// gdb's numbers for them.
    std::map<Address, QByteArray> m_breakpoints;
    RegisterSet m_registers;
    QString m_code;
    std::vector<RegisterSet::Query> m_queries;
};

} // namespace

Result<std::unique_ptr<Machine>> startUnderGdb(const Program& program, const RunSettings& settings, RunConsole console,
                                               const std::stop_token& stop)
{
    const Result<QString> gdbPath = findGdb(program.launcher());
    if (!gdbPath)
        return gdbPath.failure();
    if (!program.addressOfMain())
        return Failure{Sentences::tr("The program cannot be stepped, because nm finds no symbols in it.")};
    const bool isEmulated = program.launcher().emulates();
    const QString socket = QDir(program.folder()).absoluteFilePath(socketName);
    if (isEmulated && std::size_t(QFile::encodeName(socket).size()) >= sizeof(sockaddr_un::sun_path))
        return Failure{Sentences::tr("The path %1 is too long for a socket. Set TMPDIR to a shorter one.").arg(socket)};

    Command command = program.command(settings.arguments, socket);
    command.input = settings.input;
    // The leak checker traces the program itself, and fails where gdb does already.
    command.environment[u"LSAN_OPTIONS"_s] = u"detect_leaks=0"_s;
    // The address sanitizer's findings then have a place, like any crash.
    command.environment[u"ASAN_OPTIONS"_s] = "abort_on_error=1:"_L1 + qEnvironmentVariable("ASAN_OPTIONS");
    Child::Setup setup = settings.terminal();
    setup.awaitsDebugger = !isEmulated;
    Result<std::unique_ptr<Child>> child = Child::start(command, setup);
    Result<std::unique_ptr<Child>> gdb = child ? Gdb::start(*gdbPath, program.folder()) : child.failure();
    if (!gdb)
        return gdb.failure();
    auto machine = std::make_unique<GdbMachine>(
        std::make_unique<RunningProgram>(std::move(*child), settings.limits, std::move(console), stop), std::move(*gdb),
        isEmulated);
    if (std::optional<Failure> failure = machine->connect(program))
        return *failure;
    return std::unique_ptr<Machine>(std::move(machine));
}

} // namespace gimlet
