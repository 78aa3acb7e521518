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

/// Writes the statements and insns of one journey.
class StatementWriter {
public:
    explicit StatementWriter(const Journey& journey) : m_journey(journey) {}

    [[nodiscard]] const Timeline& timeline() const { return m_journey.timeline(); }
    QJsonObject toJson(StepId step, StatementId id);

private:
    const Journey& m_journey;
    std::map<StepId, PrintedInsns> m_printed;
};

/// The fields that say which function an answer is about.
QJsonObject functionFields(const Journey* journey);

} // namespace gimlet
