#include "sharing/SavedExploration.h"

#include "process/Sentences.h"
#include "source/SourceFile.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <array>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr auto formatName = "gimlet-exploration"_L1;
constexpr qsizetype mostHeaders = 5000;
constexpr qsizetype mostFlags = 5000;
constexpr int wholeRoom = 1000;
/// In the order of `SavedSelection::Kind`.
constexpr std::array kindNames{"nothing"_L1, "source"_L1, "statement"_L1, "instruction"_L1};

QJsonObject toJson(const PackedFile& file)
{
    const QString text = QString::fromUtf8(file.bytes);
    if (text.toUtf8() == file.bytes && !text.startsWith(QChar::ByteOrderMark))
        return {{u"name"_s, file.name}, {u"text"_s, text}};
    return {{u"name"_s, file.name}, {u"base64"_s, QString::fromLatin1(file.bytes.toBase64())}};
}

QJsonObject toJson(const SavedSelection& selection)
{
    QJsonObject json{{u"kind"_s, kindNames.at(std::size_t(selection.kind))}};
    if (selection.source)
        json["source"_L1] = QJsonArray{selection.source->begin, selection.source->end};
    if (!selection.textDigest.isEmpty()) {
        json["pass"_L1] = selection.pass;
        json["index"_L1] = selection.index;
        json["digest"_L1] = selection.textDigest;
        json["name"_L1] = selection.name;
    }
    return json;
}

QJsonObject toJson(const SavedLayout& layout)
{
    QJsonObject json;
    for (const auto& [name, pane] : layout.asKeyValueRange()) {
        QJsonObject entry;
        if (const QRect& place = pane.place; !place.isEmpty())
            entry = {{u"place"_s, QJsonArray{place.x(), place.y(), place.width(), place.height()}},
                     {u"front"_s, pane.isInFront}};
        if (!pane.options.isEmpty())
            entry["options"_L1] = QJsonObject::fromVariantMap(pane.options);
        json[name] = entry;
    }
    return json;
}

/// A control character could cut a word short on its way to GCC, or hide a part of it from the user.
bool isPrintable(const QString& text)
{
    return std::ranges::none_of(text, [](QChar c) { return c.category() == QChar::Other_Control && c != u'\t'; });
}

bool staysInTree(const QString& folder, const QString& name)
{
    const QString path = QDir::cleanPath(folder.isEmpty() ? name : folder + u'/' + name);
    return !QDir::isAbsolutePath(name) && !QDir::isAbsolutePath(path) && path.section(u'/', 0, 0) != ".."_L1;
}

/// Takes a file's fields, and notes the first that is not as it should be.
class Reader {
public:
    SavedExploration read(const QJsonObject& json)
    {
        return {build(json),
                {word(json, "function"_L1), word(json, "pass"_L1), selection(json["selection"_L1].toObject()),
                 json["changes"_L1].toBool(), word(json, "against"_L1), layout(json["layout"_L1].toObject())}};
    }

    [[nodiscard]] const QString& problem() const { return m_problem; }

private:
    void require(bool holds, const QString& problem)
    {
        if (!holds && m_problem.isEmpty())
            m_problem = problem;
    }

    void requireField(bool holds, QLatin1StringView field)
    {
        require(holds, Sentences::tr("Its field \"%1\" is missing or wrong.").arg(field));
    }

    QString word(const QJsonObject& json, QLatin1StringView field)
    {
        QString text = json[field].toString();
        requireField(!json.contains(field) || (json[field].isString() && isPrintable(text)), field);
        return text;
    }

    PackedFile file(const QJsonValue& json, const QString& folder, QLatin1StringView field)
    {
        const QString name = word(json.toObject(), "name"_L1);
        const auto decoded = QByteArray::fromBase64Encoding(json["base64"_L1].toString().toLatin1(),
                                                            QByteArray::AbortOnBase64DecodingErrors);
        requireField(!name.isEmpty() && json["text"_L1].isString() != json["base64"_L1].isString() && decoded, field);
        require(staysInTree(folder, name), Sentences::tr("The name %1 leads out of the exploration.").arg(name));
        return {name, json["text"_L1].isString() ? json["text"_L1].toString().toUtf8() : *decoded};
    }

    QList<PackedFile> headers(const QJsonValue& json)
    {
        requireField(json.isUndefined() || json.isArray(), "headers"_L1);
        const QJsonArray entries = json.toArray();
        require(entries.size() <= mostHeaders, Sentences::tr("It has more than %1 headers.").arg(mostHeaders));
        QList<PackedFile> files;
        for (qsizetype index = 0; index < entries.size() && m_problem.isEmpty(); ++index) {
            const PackedFile& header = files.emplace_back(file(entries[index], {}, "headers"_L1));
            // GCC would load a precompiled header with no flag asking for it, and that is as good as running it.
            require(!header.bytes.contains('\0') && !(header.name + u'/').contains(".gch/"_L1, Qt::CaseInsensitive),
                    Sentences::tr("The header %1 is not text.").arg(header.name));
        }
        return files;
    }

    PackedBuild build(const QJsonObject& json)
    {
        const QString folder = word(json, "folder"_L1);
        requireField(staysInTree({}, folder), "folder"_L1);
        const QJsonObject compiler = json["compiler"_L1].toObject();
        PackedBuild result{folder,
                           file(json["source"_L1], folder, "source"_L1),
                           headers(json["headers"_L1]),
                           {},
                           word(compiler, "name"_L1),
                           word(compiler, "version"_L1),
                           word(compiler, "target"_L1)};
        requireField(!result.compiler.isEmpty(), "compiler"_L1);
        const QJsonArray flags = json["flags"_L1].toArray();
        require(flags.size() <= mostFlags, Sentences::tr("It has more than %1 flags.").arg(mostFlags));
        for (const QJsonValue flag : flags)
            result.flags << flag.toString();
        requireField(json["flags"_L1].isArray() && QJsonArray::fromStringList(result.flags) == flags &&
                         std::ranges::all_of(result.flags, isPrintable),
                     "flags"_L1);
        return result;
    }

    SavedSelection selection(const QJsonObject& json)
    {
        // A kind that a later Gimlet knows still has its place in the source.
        const auto* const kind = std::ranges::find(kindNames, json["kind"_L1].toString());
        const QJsonArray source = json["source"_L1].toArray();
        const auto offset = [&](int index) { return std::max(0, source[index].toInt()); };
        return {kind == kindNames.end() ? SavedSelection::Kind::Nothing
                                        : SavedSelection::Kind(kind - kindNames.begin()),
                source.size() == 2 ? std::optional(TextRange{offset(0), offset(1)}) : std::nullopt,
                word(json, "pass"_L1),
                json["index"_L1].toInt(),
                word(json, "digest"_L1),
                word(json, "name"_L1)};
    }

    static SavedLayout layout(const QJsonObject& json)
    {
        SavedLayout panes;
        for (auto entry = json.begin(); entry != json.end(); ++entry) {
            const QJsonValue pane = entry.value();
            const auto part = [&](int index) { return std::clamp(pane["place"_L1][index].toInt(), 0, wholeRoom); };
            panes[entry.key()] = {QRect(part(0), part(1), part(2), part(3)), pane["front"_L1].toBool(true),
                                  pane["options"_L1].toObject().toVariantMap()};
        }
        return panes;
    }

    QString m_problem;
};

} // namespace

bool namesExploration(const QString& path)
{
    return path.endsWith(".gimlet"_L1, Qt::CaseInsensitive) && !QFileInfo(path).isDir();
}

Result<QByteArray> encode(const SavedExploration& exploration)
{
    const auto& [build, view] = exploration;
    QJsonArray headers;
    for (const PackedFile& header : build.headers)
        headers << toJson(header);
    const QJsonObject json{{u"format"_s, formatName},
                           {u"version"_s, explorationVersion},
                           {u"folder"_s, build.folder},
                           {u"source"_s, toJson(build.source)},
                           {u"headers"_s, headers},
                           {u"flags"_s, QJsonArray::fromStringList(build.flags)},
                           {u"compiler"_s, QJsonObject{{u"name"_s, build.compiler},
                                                       {u"version"_s, build.compilerVersion},
                                                       {u"target"_s, build.compilerTarget}}},
                           {u"function"_s, view.function},
                           {u"pass"_s, view.pass},
                           {u"selection"_s, toJson(view.selection)},
                           {u"changes"_s, view.showsChanges},
                           {u"against"_s, view.against},
                           {u"layout"_s, toJson(view.layout)}};
    Reader reader;
    reader.read(json);
    if (!reader.problem().isEmpty())
        return Failure{Sentences::tr("This exploration cannot be saved. %1").arg(reader.problem())};
    QByteArray bytes = QJsonDocument(json).toJson();
    if (bytes.size() > sourceSizeLimit)
        return Failure{Sentences::tr("This exploration would be larger than the %1 MB that Gimlet opens.")
                           .arg(sourceSizeLimit >> 20)};
    return bytes;
}

Result<SavedExploration> readExploration(const QString& path)
{
    const Result<QByteArray> bytes = readSourceFile(path);
    if (!bytes)
        return bytes.failure();
    QJsonParseError error;
    const QJsonObject json = QJsonDocument::fromJson(*bytes, &error).object();
    if (error.error != QJsonParseError::NoError && bytes->trimmed().startsWith('{'))
        return Failure{Sentences::tr("%1 is damaged or cut short, at line %2: %3.")
                           .arg(path, QString::number(bytes->left(error.offset).count('\n') + 1), error.errorString())};
    const int version = json["version"_L1].toInt();
    if (json["format"_L1] != formatName || version < 1)
        return Failure{Sentences::tr("%1 is not a saved exploration.").arg(path)};
    if (version > explorationVersion)
        return Failure{Sentences::tr("%1 is in version %2 of the format, and this Gimlet reads up to version %3. "
                                     "Open it with a newer Gimlet.")
                           .arg(path, QString::number(version), QString::number(explorationVersion))};
    Reader reader;
    SavedExploration exploration = reader.read(json);
    if (!reader.problem().isEmpty())
        return Failure{Sentences::tr("%1 cannot be opened. %2").arg(path, reader.problem())};
    return exploration;
}

} // namespace gimlet
