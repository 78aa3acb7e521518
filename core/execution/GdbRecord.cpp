#include "execution/GdbRecord.h"

#include "ir/Text.h"

#include <QJsonArray>

namespace gimlet {
namespace {

QString takeString(std::string_view& text)
{
    QByteArray bytes;
    while (!text.empty() && !skip(text, "\"")) {
        const bool isEscaped = skip(text, "\\");
        const std::size_t length = isEscaped && text.size() >= 3 && isDigit(text.front()) ? 3 : 1;
        const std::string_view piece = text.substr(0, length);
        if (length == 3)
            bytes += char(QByteArrayView(piece).toInt(nullptr, 8));
        else
            bytes += isEscaped && piece == "n" ? "\n" : isEscaped && piece == "t" ? "\t" : QByteArrayView(piece);
        text.remove_prefix(piece.size());
    }
    return QString::fromUtf8(bytes);
}

QJsonValue takeValue(std::string_view& text);

QJsonObject takeFields(std::string_view& text)
{
    QJsonObject fields;
    while (!text.empty() && !skip(text, "}")) {
        const QString name = QString::fromLatin1(QByteArrayView(takeUntil(text, '=')));
        fields[name] = takeValue(text);
        skip(text, ",");
    }
    return fields;
}

QJsonValue takeValue(std::string_view& text)
{
    if (skip(text, "\""))
        return takeString(text);
    if (skip(text, "{"))
        return takeFields(text);
    if (!skip(text, "[")) {
        takeUntil(text, '=');
        return text.empty() ? QJsonValue() : takeValue(text);
    }
    QJsonArray items;
    while (!text.empty() && !skip(text, "]")) {
        items.append(takeValue(text));
        skip(text, ",");
    }
    return items;
}

} // namespace

GdbRecord readGdbRecord(std::string_view line)
{
    const QByteArray kind = QByteArrayView(takeUntil(line, ',')).toByteArray();
    return {kind, takeFields(line)};
}

} // namespace gimlet
