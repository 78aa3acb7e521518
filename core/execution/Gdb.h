#pragma once

#include "execution/GdbRecord.h"
#include "execution/RunningProgram.h"

#include <deque>

namespace gimlet {

/// A conversation with gdb. While it waits for gdb it attends to the program, and it gives up when that has ended.
class Gdb {
public:
    /// gdb reads no init file, loads no script that a library brings along and asks no server. It runs in `folder`.
    static Result<std::unique_ptr<Child>> start(const QString& path, const QString& folder);

    Gdb(std::unique_ptr<Child> gdb, RunningProgram& program) : m_gdb(std::move(gdb)), m_program(program) {}

    /// Sends them all at once. There is an answer to each, which is empty if the conversation is over.
    std::vector<GdbRecord> askAll(const QList<QByteArray>& commands);
    GdbRecord ask(const QByteArray& command) { return askAll({command}).front(); }

    /// The fields of the next `*stopped`, if that comes within a moment.
    std::optional<QJsonObject> pollStop();
    void forgetStops() { m_stops.clear(); }

private:
    void listen();

    std::unique_ptr<Child> m_gdb;
    RunningProgram& m_program;
    QByteArray m_partialLine;
    std::vector<GdbRecord> m_answers;
    std::deque<QJsonObject> m_stops;
};

} // namespace gimlet
