#pragma once

#include "workspace/Journey.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gimlet {

// The parts of the commands' JSON that several of them share.

QJsonValue toJson(const std::optional<Location>& location);
QJsonObject toJson(const Snapshot& snapshot, StatementId id);
QString nameOf(Evidence evidence);

/// The fields that say which function an answer is about.
QJsonObject functionFields(const Journey* journey);

} // namespace gimlet
