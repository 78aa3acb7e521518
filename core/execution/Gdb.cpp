#include "execution/Gdb.h"
#include "process/Sentences.h"

#include <QDeadlineTimer>

#include <csignal>
#include <thread>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace gimlet {
namespace {

constexpr auto longestSilence = 60s;
constexpr auto timeToDie = 200ms;

} // namespace

Result<std::unique_ptr<Child>> Gdb::start(const QString& path, const QString& folder)
{
    Command command{path,
                    {u"--nx"_s, u"--quiet"_s, u"--interpreter=mi"_s},
                    folder,
                    {{u"DEBUGINFOD_URLS"_s, QString()}, {u"LC_ALL"_s, u"C.UTF-8"_s}}};
    for (const char* setting :
         {"auto-load off", "debuginfod enabled off", "debug-file-directory", "history save off",
          "may-call-functions off", "startup-with-shell off", "breakpoint always-inserted on", "backtrace past-main on",
          "print repeats unlimited", "print demangle off", "language c"})
        command.arguments << u"-iex"_s << "set "_L1 + QLatin1StringView(setting);
    return Child::start(command, {Child::Input::Sent});
}

void Gdb::listen()
{
    // A gdb that dies lets the program run into the breakpoints that it leaves, which is no crash of the program's.
    const std::optional<Child::Exit> exit = m_program.child().exit();
    const bool wasTrapped = exit && exit->isSignal && exit->number == SIGTRAP;
    for (const QDeadlineTimer deadline(timeToDie); wasTrapped && !m_gdb->exit() && !deadline.hasExpired();)
        std::this_thread::sleep_for(1ms);
    if (m_gdb->exit())
        m_program.endWith(Ending::Cancelled, Sentences::tr("gdb ended unexpectedly, so the program was stopped."));
    const bool isPrinting = m_program.attend(0ms);
    m_partialLine += m_gdb->receive(isPrinting ? 0ms : 4ms).output;
    QList<QByteArray> lines = m_partialLine.split('\n');
    m_partialLine = lines.takeLast();
    for (const QByteArray& line : lines) {
        if (line.startsWith('^'))
            m_answers.push_back(readGdbRecord(std::string_view(line)));
        else if (line.startsWith("*stopped"))
            m_stops.push_back(readGdbRecord(std::string_view(line)).fields);
    }
}

std::vector<GdbRecord> Gdb::askAll(const QList<QByteArray>& commands)
{
    m_answers.clear();
    for (const QByteArray& command : commands)
        m_gdb->send(command + '\n');
    const QDeadlineTimer deadline(longestSilence);
    while (qsizetype(m_answers.size()) < commands.size() && !m_program.end()) {
        listen();
        if (deadline.hasExpired())
            m_program.endWith(Ending::Cancelled, Sentences::tr("gdb did not answer, so the program was stopped."));
    }
    m_answers.resize(std::size_t(commands.size()));
    return std::move(m_answers);
}

std::optional<QJsonObject> Gdb::pollStop()
{
    if (m_stops.empty())
        listen();
    if (m_stops.empty())
        return std::nullopt;
    const QJsonObject stop = m_stops.front();
    m_stops.pop_front();
    return stop;
}

} // namespace gimlet
