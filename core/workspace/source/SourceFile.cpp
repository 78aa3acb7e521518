#include "source/SourceFile.h"

#include "ir/Text.h"
#include "process/Sentences.h"

#include <QFileInfo>

#include <algorithm>
#include <filesystem>
#include <unordered_map>

namespace gimlet {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

struct EndedLine {
    std::string_view text;
    std::string_view ending;
};

std::vector<EndedLine> splitLines(std::string_view bytes)
{
    std::vector<EndedLine> lines;
    while (!bytes.empty()) {
        const auto* const end = std::ranges::find_if(bytes, [](char c) { return c == '\n' || c == '\r'; });
        const std::string_view text(bytes.begin(), end);
        bytes.remove_prefix(text.size());
        lines.push_back({text, bytes.substr(0, bytes.starts_with("\r\n") ? 2 : 1)});
        bytes.remove_prefix(lines.back().ending.size());
    }
    return lines;
}

std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace

Result<QByteArray> readSourceFile(const QString& path)
{
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        return Failure{Sentences::tr("%1 is not a source file.").arg(path)};
    if (info.size() > sourceSizeLimit)
        return Failure{
            Sentences::tr("%1 is larger than the %2 MB that Gimlet opens.").arg(path).arg(sourceSizeLimit >> 20)};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Failure{Sentences::tr("%1 could not be read: %2.").arg(path, file.errorString())};
    return file.readAll();
}

std::optional<Failure> writeOutputFile(const QString& path, const QByteArray& bytes, const QStringList& inputs)
{
    for (const QString& input : inputs) {
        std::error_code missing;
        if (std::filesystem::equivalent(QFile(path).filesystemFileName(), QFile(input).filesystemFileName(), missing))
            return Failure{Sentences::tr("%1 is what the export is made from. Choose another name.").arg(path)};
    }
    return replaceFile(path, bytes);
}

std::string normalizedText(const QByteArray& bytes)
{
    std::string_view content = viewOf(bytes);
    skip(content, byteOrderMark);
    if (!contains(content, "\r"))
        return std::string(content);
    std::string text;
    for (const EndedLine& line : splitLines(content))
        text.append(line.text).append(line.ending.empty() ? "" : "\n");
    return text;
}

QByteArray encodedLike(const std::string& text, const QByteArray& original)
{
    std::string_view content = viewOf(original);
    std::string bytes(skip(content, byteOrderMark) ? byteOrderMark : "");
    if (!contains(content, "\r"))
        return QByteArray::fromStdString(bytes).append(text.data(), qsizetype(text.size()));

    const std::vector<EndedLine> oldLines = splitLines(content);
    const std::vector<EndedLine> newLines = splitLines(text);
    std::unordered_map<std::string_view, std::vector<std::size_t>> placesOf;
    for (std::size_t index = 0; index < oldLines.size(); ++index)
        placesOf[oldLines[index].text].push_back(index);

    // Each line takes the ending of its next old twin. A new line takes that of the line that it stands in for.
    std::size_t cursor = 0;
    for (const EndedLine& line : newLines) {
        std::size_t model = std::min(cursor, oldLines.size() - 1);
        const std::vector<std::size_t>& places = placesOf[line.text];
        if (const auto twin = std::ranges::lower_bound(places, cursor); twin != places.end()) {
            model = *twin;
            // A line that occurs many times says nothing about where we are, unless it is the very next.
            cursor = places.size() == 1 || *twin == cursor ? *twin + 1 : cursor;
        }
        const std::string_view ending =
            oldLines[model].ending.empty() ? oldLines.front().ending : oldLines[model].ending;
        bytes.append(line.text).append(line.ending.empty() ? "" : ending);
    }
    return QByteArray::fromStdString(bytes);
}

} // namespace gimlet
