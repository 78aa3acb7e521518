#pragma once

#include "experiments/Bisect.h"
#include "session/Navigator.h"

namespace gimlet {

/// What a search found, for people.
QString describe(const Bisection& bisection);

/// Runs a bisection of the present build when the user asks for one.
class Bisector : public QObject {
    Q_OBJECT

public:
    Bisector(Builder& builder, Navigator& navigator) : m_builder(builder), m_navigator(navigator) {}

    /// `test` is a command as typed; empty to run the program itself.
    void start(const QString& test);
    void cancel();

    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }
    [[nodiscard]] const QString& statusText() const { return m_status; }
    [[nodiscard]] bool hasFoundPass() const { return m_found && m_found->pass(); }
    /// Goes to the pass and the function that were found.
    void showFound();

Q_SIGNALS:
    void changed();

private:
    void setStatus(const QString& status);

    Builder& m_builder;
    Navigator& m_navigator;
    QString m_status;
    std::optional<Bisection> m_found;
    LatestJob m_job;
};

} // namespace gimlet
