#include "commands/ExportOptions.h"

#include "exports/Format.h"

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// `names` are in the order of `Choice`.
template <class Choice>
Result<std::optional<Choice>> choiceOf(const QCommandLineParser& parser, const QString& option, const QString& names)
{
    if (!parser.isSet(option))
        return std::optional<Choice>();
    const qsizetype index = names.split(", "_L1).indexOf(parser.value(option));
    if (index < 0)
        return Failure{u"--%1 takes one of: %2."_s.arg(option, names)};
    return std::optional(Choice(index));
}

QString paneChoices()
{
    return u"source, gimple, rtl, assembly, log, remarks, history"_s;
}

QString formChoices()
{
    return u"graph, text, full"_s;
}

} // namespace

QList<QCommandLineOption> ExportOptions::list()
{
    return {
        {{u"o"_s, u"output"_s},
         u"or -o: what export writes, by its ending: .svg .png .pdf .dot .html .gimlet"_s,
         u"FILE"_s},
        {u"pane"_s, u"what a picture shows: %1"_s.arg(paneChoices()), u"NAME"_s},
        {u"form"_s, u"how a picture shows GIMPLE or RTL: %1"_s.arg(formChoices()), u"NAME"_s},
        {u"changes"_s, u"mark in an export what --pass changed"_s},
        {u"dark"_s, u"paint a picture in the dark theme"_s},
    };
}

Result<ExportOptions> ExportOptions::from(const QCommandLineParser& parser, const QString& command)
{
    if (command != "export"_L1) {
        for (const QCommandLineOption& option : list()) {
            if (parser.isSet(option))
                return Failure{u"--%1 goes with export. Flags for GCC go after --."_s.arg(option.names().last())};
        }
        return ExportOptions();
    }
    const std::optional<Format> format = formatOf(parser.value(u"output"_s));
    if (!format)
        return Failure{u"export needs -o and a file that ends in .svg, .png, .pdf, .dot, .html or .gimlet."_s};
    for (const QString& option : {u"pane"_s, u"form"_s, u"dark"_s}) {
        if (parser.isSet(option) && !isOfPane(*format))
            return Failure{u"--%1 goes with a picture, and not with a .%2 file."_s.arg(option, endingOf(*format))};
    }
    const auto pane = choiceOf<Pane>(parser, u"pane"_s, paneChoices());
    const auto form = choiceOf<Form>(parser, u"form"_s, formChoices());
    if (!pane || !form)
        return pane ? form.failure() : pane.failure();
    const bool isIr = !*pane || **pane == Pane::Gimple || **pane == Pane::Rtl;
    if (!isIr && (*form || parser.isSet(u"changes"_s)))
        return Failure{u"--form and --changes go with the panes gimple and rtl."_s};
    return ExportOptions{parser.value(u"output"_s), *pane, *form, parser.isSet(u"changes"_s), parser.isSet(u"dark"_s)};
}

} // namespace gimlet
