#include "session/Runner.h"

#include "analysis/LocalLabels.h"
#include "ir/Symbol.h"
#include "links/Wording.h"
#include "toolchain/Flags.h"

#include <QRegularExpression>

namespace gimlet {
namespace {

constexpr std::size_t haltsRemembered = 2000;
constexpr int longStepMs = 400;
constexpr char endOfInput = 4;

/// A program that finds a terminal may colour its output.
QString withoutEscapes(QString text)
{
    static const QRegularExpression escape(QStringLiteral(R"(\e\[[0-?]*[@-~])"));
    return text.remove(escape);
}

} // namespace

Runner::Runner(Builder& builder, Navigator& navigator, RunMarks& marks)
    : m_builder(builder), m_navigator(navigator), m_marks(marks)
{
    m_longStep.setSingleShot(true);
    connect(&m_longStep, &QTimer::timeout, this, &Runner::letRunFree);
    connect(&builder, &Builder::stateChanged, this, [this] {
        if (m_builder.isStale() && m_assembly)
            end(isAlive() ? tr("The run was ended, because the source or the flags changed.") : QString());
    });
    // By then the panes have taken up what was built.
    connect(&builder, &Builder::stateChanged, this, &Runner::followBuilder, Qt::QueuedConnection);
    connect(&marks, &RunMarks::refused, this, [this](const QString& reason) {
        m_notices = {reason};
        Q_EMIT changed();
    });
    connect(&marks, &RunMarks::breakpointsChanged, this, [this] {
        if (m_request == Stride::Kind::Run) {
            m_resumesAfterPause = true;
            m_thread->pause();
        }
        if (!std::exchange(m_notices, {}).isEmpty())
            Q_EMIT changed();
    });
}

void Runner::setUnit(StepUnit unit)
{
    m_unit = unit;
    Q_EMIT changed();
}

void Runner::go(Stride::Kind kind)
{
    // One step can wait for another, but none is to go off long after its key was pressed.
    if (m_runsFree)
        return;
    if (isInPast() && (kind == Stride::Kind::Step || kind == Stride::Kind::StepOver)) {
        show(m_shown + 1);
        return;
    }
    if (!isAlive()) {
        forgetHalts();
        Q_EMIT started();
    }
    m_pending = kind;
    followBuilder();
    Q_EMIT changed();
}

void Runner::followBuilder()
{
    if (m_builder.isBusy())
        return;
    if (std::exchange(m_awaitsFunction, false))
        reveal();
    if (!m_pending || m_request || (!m_thread && m_builder.isChecking()))
        return;
    if (const std::optional<Failure> failure = m_thread ? std::nullopt : start())
        end(failure->message);
    else
        send(*std::exchange(m_pending, std::nullopt));
}

std::optional<Failure> Runner::start()
{
    const CompilationPtr& compilation = m_builder.compilation();
    if (compilation && compilation->build.dumps)
        return needsSource();
    if (!compilation || m_builder.isStale() || compilation->outcome != Outcome::Compiled)
        return Failure{tr("There is nothing to run, because the source did not compile.")};
    if (!compilation->isChecked)
        return Failure{tr("The compile was cancelled before the whole file was done. Compile again to run it.")};
    const Result<QStringList> arguments = splitFlags(m_arguments);
    if (!arguments)
        return Failure{tr("The arguments have a quote that is not closed.")};

    const bool lacksLineEnd = !m_input.isEmpty() && !m_input.endsWith(u'\n');
    const RunSettings settings{*arguments, m_input.toUtf8() + (lacksLineEnd ? "\n" : ""), m_limits};
    m_readsTyping = m_input.isEmpty();
    m_assembly = compilation->assembly;
    m_decoder.resetState();
    m_thread = std::make_unique<RunThread>(
        compilation, settings, m_builder.explorer().cacheFolder(),
        RunThread::Listener{[this](const QByteArray& bytes) { Q_EMIT printed(withoutEscapes(m_decoder(bytes))); },
                            [this](bool waits) {
                                m_waitsForInput = waits && m_request;
                                Q_EMIT changed();
                            },
                            [this](const RunAnswer& answer) { accept(answer); }});
    return std::nullopt;
}

bool Runner::showsCodeThatRuns() const
{
    const LinksPtr& links = m_navigator.links();
    return links &&
           hasSameCode(*m_assembly, *links->journey().compilation().assembly, m_navigator.selection().function);
}

void Runner::send(Stride::Kind kind)
{
    m_request = kind;
    m_resumesAfterPause = false;
    m_thread->request({kind, m_unit, m_marks.breakpoints(), showsCodeThatRuns() ? m_navigator.links() : nullptr});
    kind == Stride::Kind::Run || m_history.empty() ? letRunFree() : m_longStep.start(longStepMs);
}

void Runner::letRunFree()
{
    m_runsFree = true;
    m_pending.reset();
    show(int(m_history.size()) - 1);
}

void Runner::finishRequest()
{
    m_request.reset();
    m_longStep.stop();
    m_runsFree = false;
    m_waitsForInput = false;
}

void Runner::accept(const RunAnswer& answer)
{
    const Arrival& arrival = answer.arrival;
    finishRequest();
    m_notices = answer.notices;
    if (m_resumesAfterPause && arrival.halt.reason == Halt::Reason::Interrupted && !arrival.isAtBreakpoint) {
        send(Stride::Kind::Run);
        return;
    }
    if (arrival.halt.reason != Halt::Reason::Arrived || arrival.isAtBreakpoint)
        m_pending.reset();
    if (arrival.halt.reason == Halt::Reason::Ended)
        m_thread.reset();
    m_history.push_back({arrival.moment, describe(arrival)});
    if (m_history.size() > haltsRemembered)
        m_history.pop_front();
    if (m_history.size() == 1 && arrival.moment)
        Q_EMIT firstHalted();
    show(int(m_history.size()) - 1);
    followBuilder();
}

QString Runner::describe(const Arrival& arrival) const
{
    const Halt& halt = arrival.halt;
    if (!arrival.moment)
        return halt.end.sentence;
    const Moment& moment = *arrival.moment;
    const QString function = moment.at ? shortName(demangled(moment.at->function)) : QString();
    if (halt.reason == Halt::Reason::Ended) {
        if (!moment.at || halt.isExplained)
            return halt.end.sentence;
        return (moment.library ? tr("The program crashed in a library, under the marked call in %1: %2.")
                               : tr("The program crashed at the marked instruction in %1: %2."))
            .arg(function, describeSignal(halt.end.exitCode));
    }
    const QString place = !moment.at       ? tr("Paused outside this file.")
                          : moment.library ? tr("Paused in a library, under the marked call in %1.").arg(function)
                          : arrival.isAtBreakpoint ? tr("Paused at a breakpoint in %1.").arg(function)
                                                   : tr("Paused in %1.").arg(function);
    return halt.reason != Halt::Reason::OutOfTime ? place
                                                  : tr("The program ran for %1 s, and may be in an endless loop. %2")
                                                        .arg(std::chrono::duration<double>(m_limits.time).count())
                                                        .arg(place);
}

void Runner::stepBack()
{
    if (canStepBack() && !isMoving())
        show(m_shown - 1);
}

void Runner::pause()
{
    m_resumesAfterPause = false;
    if (m_request)
        m_thread->pause();
}

void Runner::stop()
{
    if (isAlive())
        end(tr("The program was stopped."));
}

void Runner::typeLine(const QString& line)
{
    if (readsTyping())
        m_thread->type(line.toUtf8() + '\n');
}

void Runner::endInput()
{
    if (readsTyping())
        m_thread->type({1, endOfInput});
}

void Runner::forgetHalts()
{
    m_assembly.reset();
    m_history.clear();
    m_notices.clear();
    show(-1);
}

void Runner::end(const QString& sentence)
{
    m_thread.reset();
    m_pending.reset();
    finishRequest();
    forgetHalts();
    if (!sentence.isEmpty()) {
        m_history.push_back({nullptr, sentence});
        show(0);
    }
}

std::shared_ptr<const Moment> Runner::momentAt(int index) const
{
    return index >= 0 && !m_runsFree ? m_history[std::size_t(index)].moment : nullptr;
}

void Runner::show(int index)
{
    m_shown = index;
    const std::shared_ptr<const Moment> shown = moment();
    m_awaitsFunction = false;
    if (shown && shown->at) {
        m_marks.setPosition(shown->at->function, shown->trail);
        m_navigator.showFunction(shown->at->function);
        m_awaitsFunction = m_builder.isBusy();
        reveal();
    } else {
        m_marks.setPosition({}, {});
    }
    Q_EMIT momentChanged();
    Q_EMIT changed();
}

/// The position becomes the selection, which every pane scrolls to and explains.
void Runner::reveal()
{
    const std::optional<AsmLineId> line = m_marks.position();
    if (!line)
        return;
    if (showsCodeThatRuns())
        m_navigator.select(*line, Navigator::Move::Step);
    else
        end(tr("The run was ended, because GCC now makes other code for this function."));
}

QString Runner::statusText() const
{
    if (m_waitsForInput)
        return tr("The program is waiting for input. Type a line below, or end the input.");
    if (m_pending && !m_thread)
        return tr("Waiting for the compile…");
    if (m_runsFree)
        return tr("Running…");
    if (m_shown < 0)
        return tr("F9 runs the program, and F10 steps through it.");
    const QString& sentence = m_history[std::size_t(m_shown)].sentence;
    return isInPast() ? tr("Looking back %n step(s). %1", nullptr, int(m_history.size()) - 1 - m_shown).arg(sentence)
                      : sentence;
}

} // namespace gimlet
