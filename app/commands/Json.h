#pragma once

#include "dumps/PrintedInsns.h"
#include "links/Explainer.h"

#include <QJsonArray>
#include <QJsonObject>
#include <map>

namespace gimlet {

// The parts of the commands' JSON that several of them share.

QJsonValue toJson(const std::optional<Location>& location);
QJsonObject toJson(const Explanation& explanation);

QString nameOf(Evidence evidence);
QString nameOf(MatchKind kind);
/// The calls, from the innermost outwards.
QJsonArray inlinedAt(const Journey& journey, OptionalCall call);

/// Writes the statements and insns of one journey.
class StatementWriter {
public:
    /// With an explainer, each gets an `explanation`.
    explicit StatementWriter(const Journey& journey, Explainer* explainer = nullptr)
        : m_journey(journey), m_explainer(explainer)
    {
    }

    [[nodiscard]] const Timeline& timeline() const { return m_journey.timeline(); }
    QJsonObject toJson(StepId step, StatementId id);
    /// Null for none.
    QJsonValue toJson(StepId step, OptionalStatement id) { return id ? QJsonValue(toJson(step, *id)) : QJsonValue(); }

private:
    const Journey& m_journey;
    Explainer* m_explainer;
    std::map<StepId, PrintedInsns> m_printed;
};

/// The fields that say which function an answer is about.
QJsonObject functionFields(const Journey* journey);

} // namespace gimlet
