#include "lessons/Scene.h"

#include "process/Sentences.h"
#include "toolchain/Flags.h"

#include <QRegularExpression>

#include <functional>
#include <map>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

using Setter = std::function<std::optional<Failure>(const QString&)>;

Setter text(QString& target)
{
    return [&target](const QString& value) {
        target = value;
        return std::nullopt;
    };
}

template <class Value>
Setter oneOf(Value& target, const std::vector<std::pair<QString, Value>>& choices)
{
    return [&target, choices](const QString& value) -> std::optional<Failure> {
        QStringList names;
        for (const auto& [name, meaning] : choices) {
            if (name == value) {
                target = meaning;
                return std::nullopt;
            }
            names << name;
        }
        return Failure{Sentences::tr("%1 is none of these: %2.").arg(value, names.join(", "_L1))};
    };
}

template <class Target, class Value>
Setter readWith(Target& target, Result<Value> (*read)(const QString&))
{
    return [&target, read](const QString& value) -> std::optional<Failure> {
        const Result<Value> result = read(value);
        if (!result)
            return result.failure();
        target = *result;
        return std::nullopt;
    };
}

Result<PaneColumns> readPanes(const QString& value)
{
    PaneColumns columns;
    QStringList seen;
    for (const QString& column : value.simplified().split(u' ')) {
        columns << column.split(u'/');
        for (const QString& name : columns.last()) {
            if (!paneNames().contains(name))
                return Failure{
                    Sentences::tr("There is no pane “%1”. There are these: %2.").arg(name, paneNames().join(", "_L1))};
            if (seen.contains(name))
                return Failure{Sentences::tr("The pane %1 is named twice.").arg(name)};
            seen << name;
        }
    }
    return columns;
}

Result<Pick> readPick(const QString& value)
{
    static const QRegularExpression form(
        uR"(^(line (?<line>\d{1,6})|((?<place>gimple|rtl|assembly) )?`(?<text>[^`]+)`)$)"_s);
    const QRegularExpressionMatch parts = form.match(value);
    if (!parts.hasMatch())
        return Failure{Sentences::tr("A selection looks like one of these: %1")
                           .arg("line 3, `a + b`, gimple `return`, rtl `...`, assembly `ret`"_L1)};
    return Pick{placeNamed(parts.captured(u"place")).value_or(Place::Source),
                parts.hasCaptured(u"line") ? std::optional(parts.captured(u"line").toInt()) : std::nullopt,
                parts.captured(u"text")};
}

Result<QString> readCompiler(const QString& value)
{
    return value == "default"_L1 ? QString() : value;
}

} // namespace

QStringList paneNames()
{
    return u"source header gimple secondGimple rtl secondRtl assembly sideBySide stages pass remarks log diagnostics "
           u"history frontEnd explain liveRanges pattern run registers stack"_s.split(u' ');
}

std::optional<Failure> Scene::set(const QString& key, const QString& value)
{
    const std::vector<std::pair<QString, bool>> onOrOff{{u"on"_s, true}, {u"off"_s, false}};
    const std::map<QString, Setter> setters{
        {u"compiler"_s, readWith(compiler, readCompiler)},
        {u"flags"_s, readWith(flags, splitFlags)},
        {u"function"_s, text(function)},
        {u"pass"_s, text(pass)},
        {u"panes"_s, readWith(panes, readPanes)},
        {u"gimple"_s, oneOf(gimple, {{u"text"_s, IrStyle::Text}, {u"graph"_s, IrStyle::Graph}})},
        {u"rtl"_s,
         oneOf(rtl, {{u"compact"_s, IrStyle::Text}, {u"full"_s, IrStyle::Full}, {u"graph"_s, IrStyle::Graph}})},
        {u"stage"_s, oneOf(stage, {{u"preprocess"_s, Stage::Preprocess},
                                   {u"compile"_s, Stage::Compile},
                                   {u"assemble"_s, Stage::Assemble},
                                   {u"link"_s, Stage::Link}})},
        {u"frontEnd"_s, oneOf(frontEnd, {{u"lex"_s, FrontEndStep::Tokens},
                                         {u"parse"_s, FrontEndStep::SyntaxTree},
                                         {u"jit"_s, FrontEndStep::HandedOver}})},
        {u"directives"_s, oneOf(showsDirectives, onOrOff)},
        {u"changes"_s, oneOf(emphasis.showsChanges, onOrOff)},
        {u"notes"_s, oneOf(emphasis.showsNotes, onOrOff)},
        {u"against"_s, text(emphasis.against)},
        {u"select"_s, readWith(emphasis.pick, readPick)},
        {u"mark"_s, text(emphasis.markedName)},
    };
    if (const auto setter = setters.find(key); setter != setters.end())
        return setter->second(value);
    QStringList keys;
    for (const auto& [name, setter] : setters)
        keys << name;
    return Failure{Sentences::tr("There is no setting %1. There are these: %2.").arg(key, keys.join(", "_L1))};
}

} // namespace gimlet
