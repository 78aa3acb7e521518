#pragma once

#include <QJsonObject>

namespace gimlet {

/// A line of gdb's machine interface, such as `^done,value="1"` or `*stopped,frame={addr="0x10"}`.
struct GdbRecord {
    /// With its sign: `^done`, `^error`, `*stopped`.
    QByteArray kind;
    /// Tuples are objects and lists are arrays. The names within a list are dropped.
    QJsonObject fields;
};

GdbRecord readGdbRecord(std::string_view line);

} // namespace gimlet
