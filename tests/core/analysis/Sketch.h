#pragma once

#include "dumps/GimpleReader.h"

#include <QStringList>

namespace gimlet::test {

/// Lines such as `bb 2 -> 3 4` start a block; the others are statements, each at the line that `@N` gives.
inline Snapshot gimple(const QString& sketch)
{
    QString text = "int f ()\n{\n";
    QString successors;
    for (const QString& line : (sketch + "\nend").split('\n')) {
        if (line.startsWith("bb ") || line == "end")
            text += std::exchange(successors, {});
        if (line.startsWith("bb ")) {
            text += ";;   basic block " + line.section(' ', 1, 1) + ", loop depth 0\n";
            text += text.count("basic block") == 1 ? ";;    pred:       ENTRY\n" : "";
            successors = ";;    succ:       " + line.section(" -> ", 1).split(' ').join("\n;;                ") + '\n';
        } else if (line != "end") {
            text += "  [f.c:" + line.section(" @", 1) + ":1] " + line.section(" @", 0, 0) + '\n';
        }
    }
    StatementPool pool;
    return readGimple((text + "}\n").toStdString(), {}, pool);
}

} // namespace gimlet::test
