#include "exports/Handout.h"

#include "exports/Printable.h"
#include "process/Files.h"
#include "process/Sentences.h"

#include <QCryptographicHash>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

QString resource(const QString& name)
{
    return QString::fromUtf8(contentsOf(":/handout/"_L1 + name).value_or(QByteArray()));
}

QJsonObject words()
{
    return {{u"source"_s, Sentences::tr("Source")},
            {u"assembly"_s, Sentences::tr("Assembly")},
            {u"graph"_s, Sentences::tr("Graph")},
            {u"text"_s, Sentences::tr("Text")},
            {u"changes"_s, Sentences::tr("Changes")},
            {u"theme"_s, Sentences::tr("Light or dark")},
            {u"fit"_s, Sentences::tr("Fit")},
            {u"zoomIn"_s, Sentences::tr("Zoom in")},
            {u"zoomOut"_s, Sentences::tr("Zoom out")},
            {u"timeline"_s, Sentences::tr("Timeline")},
            {u"previous"_s, Sentences::tr("Previous pass that changed something")},
            {u"next"_s, Sentences::tr("Next pass that changed something")},
            {u"position"_s, Sentences::tr("%1 · %2 of %3")},
            {u"after"_s, Sentences::tr("after %1")},
            {u"finalInsns"_s, Sentences::tr("final insns")},
            {u"frontEnd"_s, Sentences::tr("from the front end")},
            {u"loop"_s, Sentences::tr("loop")},
            {u"innerLoop"_s, Sentences::tr("loop, depth %1")},
            {u"noGraphYet"_s, Sentences::tr("GCC has not built the graph yet.")},
            {u"graphTooLarge"_s, Sentences::tr("This graph is too large for the page.")},
            {u"sure"_s, Sentences::tr("a sure link")},
            {u"guess"_s, Sentences::tr("a guess")},
            {u"hint"_s, Sentences::tr("Click any code to see its links. ← → step through the passes that changed "
                                      "something, and with Shift through all.")},
            {u"oldBrowser"_s, Sentences::tr("This browser is too old for this page.")}};
}

QString variablesOf(const QMap<QString, QString>& colours)
{
    QString text;
    for (const auto& [name, colour] : colours.asKeyValueRange())
        text += u"--%1:%2;"_s.arg(name, colour);
    return text;
}

QString hashSourceOf(const QString& text)
{
    const QByteArray hash = QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
    return "'sha256-"_L1 + QString::fromLatin1(hash.toBase64()) + u'\'';
}

/// With no `<` in it, nothing can end its element or start a comment.
QString embedded(const QJsonObject& json)
{
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact).replace('<', "\\u003c"));
}

QString compressed(const QJsonObject& json)
{
    // Qt puts the length before zlib's stream.
    constexpr int lengthBytes = 4;
    return QString::fromLatin1(
        qCompress(QJsonDocument(json).toJson(QJsonDocument::Compact)).mid(lengthBytes).toBase64());
}

} // namespace

Result<QByteArray> handoutOf(const LinksPtr& links, const HandoutStart& start, const HandoutColours& colours,
                             const std::stop_token& stop)
{
    Result<HandoutData> data = handoutDataOf(links, start, stop);
    if (!data)
        return data.failure();
    data->outline["words"_L1] = words();
    const QString style = u":root{%1}\n:root.dark{%2}\n"_s.arg(variablesOf(colours.light), variablesOf(colours.dark)) +
                          resource(u"page.css"_s);
    QString script;
    for (const auto name : {"data"_L1, "rows"_L1, "source"_L1, "graph"_L1, "timeline"_L1, "page"_L1})
        script += resource(name + ".js"_L1);
    // All at once, so that a `%1` in the user's text is not taken for a place to fill.
    return resource(u"page.html"_s)
        .arg(hashSourceOf(style), hashSourceOf(script), describeBuild(links->journey()).toHtmlEscaped(), style,
             Sentences::tr("This page needs JavaScript.").toHtmlEscaped(), embedded(data->outline),
             compressed(data->bulk), script)
        .toUtf8();
}

} // namespace gimlet
