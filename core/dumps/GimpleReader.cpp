#include "dumps/GimpleReader.h"

#include "dumps/DumpLines.h"
#include "dumps/GimpleStatementReader.h"
#include "dumps/GraphReader.h"
#include "ir/Text.h"

namespace gimlet {
namespace {

/// Declarations follow an opening brace and end at an empty line. Only that tells `int f (int);` from a call.
bool declarationsFollow(DumpLines lines)
{
    while (!lines.atEnd()) {
        const std::string_view line = trimmedLeft(lines.next());
        if (line.empty())
            return true;
        if (!line.ends_with(';') || line.starts_with('[') || line.starts_with(";;"))
            return false;
    }
    return false;
}

int indentOf(std::string_view line)
{
    return static_cast<int>(line.size() - trimmedLeft(line).size());
}

Statement plainText(StatementKind kind, std::string_view text)
{
    Statement statement;
    statement.kind = kind;
    statement.text = text;
    return statement;
}

} // namespace

Snapshot readGimple(std::string_view body, const LocationMarks& marks, StatementPool& pool)
{
    Snapshot snapshot = pool.emptySnapshot(Form::Gimple);
    GraphReader graph(snapshot);
    DumpLines lines(body);
    const auto addPlain = [&](StatementKind kind, std::string_view line) {
        const std::string_view text = trimmedLeft(line);
        const auto parse = [&] { return pool.add(plainText(kind, text)); };
        graph.add({pool.get(mix(hashOf(text), Hash(kind)), parse), {}, indentOf(line)});
    };

    while (!lines.atEnd() && snapshot.signature.empty()) {
        const std::string_view line = lines.next();
        addPlain(StatementKind::Declaration, line);
        if (!line.starts_with("__attribute__"))
            snapshot.signature = line;
    }

    bool inDeclarations = false;
    while (!lines.atEnd()) {
        const std::string_view line = lines.next();
        const std::string_view text = trimmedLeft(line);
        if (text.empty()) {
            inDeclarations = false;
        } else if (line.starts_with(";;")) {
            graph.readComment(line);
        } else if (const std::optional<int> block =
                       text.starts_with("<bb ") && text.ends_with(':') ? numberAfter(text, "<bb ") : std::nullopt) {
            // Without `-blocks`, this is all that GCC prints of a block.
            if (!snapshot.hasGraph)
                graph.startBlock(BlockIndex(*block), snapshot.lines.endId());
        } else if (inDeclarations) {
            addPlain(StatementKind::Declaration, line);
        } else {
            const Statement* statement =
                pool.get(hashOf(text), [&] { return pool.add(readGimpleStatement(text, marks)); });
            inDeclarations = statement->text == "{" && declarationsFollow(lines);
            if (line == "}")
                graph.endBlock();
            graph.add({statement, {}, indentOf(line)});
        }
    }
    graph.finish();
    return snapshot;
}

Snapshot readGeneric(std::string_view text, const LocationMarks& marks)
{
    StatementPool pool;
    Snapshot snapshot = pool.emptySnapshot(Form::Generic);
    for (DumpLines lines(trimmed(text)); !lines.atEnd();) {
        const std::string_view line = lines.next();
        if (line.starts_with(";;") || (line.empty() && snapshot.lines.empty()))
            continue;
        Statement statement = readGimpleStatement(trimmedLeft(line), marks);
        statement.kind = StatementKind::Generic;
        statement.names.clear();
        snapshot.lines.add({pool.add(statement), {}, indentOf(line)});
    }
    return snapshot;
}

} // namespace gimlet
