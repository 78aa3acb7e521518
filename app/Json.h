#pragma once

#include "dumps/PrintedInsns.h"
#include "workspace/Journey.h"

#include <QJsonArray>
#include <QJsonObject>
#include <map>

namespace gimlet {

// The parts of the commands' JSON that several of them share.

QJsonValue toJson(const std::optional<Location>& location);

QString nameOf(Evidence evidence);
QString nameOf(MatchKind kind);
/// The calls, from the innermost outwards.
QJsonArray inlinedAt(const Journey& journey, OptionalCall call);

/// Writes the statements and insns of one journey.
class StatementWriter {
public:
    explicit StatementWriter(const Journey& journey) : m_journey(journey) {}

    [[nodiscard]] const Timeline& timeline() const { return m_journey.timeline(); }
    QJsonObject toJson(StepId step, StatementId id);
    /// Null for none.
    QJsonValue toJson(StepId step, OptionalStatement id) { return id ? QJsonValue(toJson(step, *id)) : QJsonValue(); }

private:
    const Journey& m_journey;
    std::map<StepId, PrintedInsns> m_printed;
};

/// The fields that say which function an answer is about.
QJsonObject functionFields(const Journey* journey);

} // namespace gimlet
