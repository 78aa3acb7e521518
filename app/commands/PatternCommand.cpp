#include "builds/Explorer.h"
#include "commands/Commands.h"
#include "links/Wording.h"
#include "listings/PatternListing.h"
#include "toolchain/MachineIndex.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// People copy the name from `-dp`, with its alternative, or leave out the `*` that a shell would expand.
std::vector<Definition> definitionsNamed(const MachineDescription& description, const QString& given)
{
    const std::string name = given.section(u'/', 0, 0).toStdString();
    std::vector<Definition> found = description.named(name);
    return found.empty() ? description.named('*' + name) : found;
}

QJsonObject toJson(const Definition& definition)
{
    return {{u"file"_s, toQString(definition.file)},
            {u"line"_s, definition.line},
            {u"text"_s, toQString(definition.text)},
            {u"name"_s, toQString(definition.name)},
            {u"kind"_s, toQString("define_" + definition.kind)},
            {u"number"_s, definition.number},
            {u"pattern"_s, toQString(definition.pattern)},
            {u"condition"_s, toQString(definition.condition)},
            {u"template"_s, definition.kind == "insn" ? toQString(definition.outputTemplate) : QJsonValue()}};
}

} // namespace

Result<Report> patternCommand(const Subject& subject)
{
    const QString& cache = subject.explorer.cacheFolder();
    const Result<Toolchain> toolchain = findToolchain(subject.options.compilerFor({}), cache, subject.stop);
    const Result<QString> index = toolchain ? findMachineIndex(*toolchain, cache, subject.stop) : toolchain.failure();
    if (!index)
        return index.failure();
    const std::vector<Definition> definitions =
        definitionsNamed(MachineDescription(index->toStdString()), subject.options.patternName);
    if (definitions.empty())
        return Failure{u"%1 has no pattern %2. The command asm names the pattern of each instruction."_s.arg(
            toolchain->displayName(), subject.options.patternName)};
    QJsonArray list;
    std::map<std::pair<std::string, int>, std::vector<Definition>> byPlace;
    for (const Definition& definition : definitions) {
        list << toJson(definition);
        byPlace[{definition.file, definition.line}].push_back(definition);
    }
    QStringList texts;
    for (const auto& [place, ofPlace] : byPlace)
        texts << textOf(PatternListing(ofPlace));
    return Report{{{u"definitions"_s, list}}, texts.join(u'\n')};
}

} // namespace gimlet
