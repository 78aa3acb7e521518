#pragma once

#include "session/RunThread.h"

#include <QStringDecoder>

#include <deque>

namespace gimlet {

/// Runs and steps the present build when the user asks for it, and remembers each halt for stepping back.
class Runner : public QObject {
    Q_OBJECT

public:
    Runner(Builder& builder, Navigator& navigator, RunMarks& marks);

    // These count from the next start. The arguments are as typed.
    void setArguments(const QString& arguments) { m_arguments = arguments; }
    void setInput(const QString& input) { m_input = input; }

    [[nodiscard]] StepUnit unit() const { return m_unit; }
    void setUnit(StepUnit unit);

    /// Starts the program unless it has been started. In the past, a step goes to the next halt that was seen.
    void go(Stride::Kind kind);
    void stepBack();
    void pause();
    void stop();
    void typeLine(const QString& line);
    void endInput();

    /// The program has been asked for and has not ended.
    [[nodiscard]] bool isAlive() const { return m_thread || m_pending; }
    [[nodiscard]] bool isMoving() const { return m_request || m_pending; }
    /// It runs, or is in a step that takes long enough to be noticed. No halt is shown meanwhile.
    [[nodiscard]] bool runsFree() const { return m_runsFree; }
    /// It is moving, or the panes have yet to come to where it stands.
    [[nodiscard]] bool isBusy() const { return isMoving() || m_awaitsFunction; }
    [[nodiscard]] bool readsTyping() const { return m_thread && m_readsTyping; }
    [[nodiscard]] bool waitsForInput() const { return m_waitsForInput; }
    [[nodiscard]] bool canStepBack() const { return m_shown > 0 && !m_runsFree; }

    [[nodiscard]] QString statusText() const;
    [[nodiscard]] const QStringList& notices() const { return m_notices; }
    /// The halt that is shown, and the one before it. Either can be null.
    [[nodiscard]] std::shared_ptr<const Moment> moment() const { return momentAt(m_shown); }
    [[nodiscard]] std::shared_ptr<const Moment> momentBefore() const { return momentAt(m_shown - 1); }

Q_SIGNALS:
    void changed();
    void momentChanged();
    /// The user has asked for a new run, whose output starts here.
    void started();
    void printed(const QString& text);
    /// The first halt of a run.
    void firstHalted();

private:
    struct Seen {
        /// Null for the end of a program that did not crash.
        std::shared_ptr<const Moment> moment;
        QString sentence;
    };

    [[nodiscard]] std::shared_ptr<const Moment> momentAt(int index) const;
    [[nodiscard]] bool isInPast() const { return m_shown + 1 < int(m_history.size()); }
    [[nodiscard]] bool showsCodeThatRuns() const;
    void followBuilder();
    std::optional<Failure> start();
    void send(Stride::Kind kind);
    void letRunFree();
    void finishRequest();
    void accept(const RunAnswer& answer);
    [[nodiscard]] QString describe(const Arrival& arrival) const;
    void end(const QString& sentence);
    void forgetHalts();
    void show(int index);
    void reveal();

    Builder& m_builder;
    Navigator& m_navigator;
    RunMarks& m_marks;
    QString m_arguments;
    QString m_input;
    /// More than this would make the pane slow.
    const RunLimits m_limits{.outputBytes = 1 << 20};
    StepUnit m_unit = StepUnit::Line;

    /// What the halts are in.
    std::shared_ptr<const Assembly> m_assembly;
    std::deque<Seen> m_history;
    int m_shown = -1;
    QStringList m_notices;
    /// What the thread is doing, and what waits for it or for a compile.
    std::optional<Stride::Kind> m_request;
    std::optional<Stride::Kind> m_pending;
    /// The pause that is under way only serves to put new breakpoints in place.
    bool m_resumesAfterPause = false;
    bool m_runsFree = false;
    QTimer m_longStep;
    bool m_awaitsFunction = false;
    bool m_readsTyping = false;
    bool m_waitsForInput = false;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
    std::unique_ptr<RunThread> m_thread;
};

} // namespace gimlet
