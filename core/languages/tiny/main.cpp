// gcctiny: the four steps from tiny's text to GCC. docs/front-ends.md is the tour.

#include "languages/driver/Driver.h"
#include "languages/tiny/Checker.h"
#include "languages/tiny/Lowering.h"
#include "languages/tiny/Outline.h"
#include "languages/tiny/Parser.h"

using namespace gimlet::languages;
using namespace gimlet::tiny;

namespace {

std::vector<DumpItem> listTokens(std::string_view text)
{
    std::vector<DumpItem> items;
    for (const Token& token : tokenize(text)) {
        if (token.kind != TokenKind::EndOfFile)
            items.push_back({token.range, 0, std::string(nameOf(token.kind)).append(" ").append(token.text)});
    }
    return items;
}

std::vector<DumpItem> listNodes(const Node& program)
{
    std::vector<DumpItem> items;
    for (const OutlineItem& item : outlineOf(program))
        items.push_back({item.range, item.depth, item.label});
    return items;
}

std::vector<Error> translate(const Unit& unit)
{
    unit.dump(Dump::Tokens, [&] { return listTokens(unit.source.text()); });
    Parsed parsed = parse(unit.source.text());
    unit.dump(Dump::Syntax, [&] { return listNodes(parsed.program); });
    const Meaning meaning = check(parsed.program);
    parsed.errors.insert(parsed.errors.end(), meaning.errors.begin(), meaning.errors.end());
    if (parsed.errors.empty())
        lower(parsed.program, meaning, unit.startMain(parsed.program.origin));
    return parsed.errors;
}

} // namespace

int main(int argc, char** argv)
{
    return drive({.name = "gcctiny", .language = "tiny", .translate = translate}, argc, argv);
}
