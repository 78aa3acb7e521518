#include "session/Document.h"

#include "ir/Text.h"
#include "sharing/OpenedExploration.h"
#include "source/LatestJob.h"
#include "source/SourceFile.h"
#include "toolchain/Flags.h"
#include "toolchain/Stamp.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// Other editors save in several steps.
constexpr int settleTimeMs = 60;

} // namespace

Document::Document() : m_folder(QDir::currentPath()), m_path(u"untitled.c"_s)
{
    remap({});
    m_settle.setSingleShot(true);
    m_settle.setInterval(settleTimeMs);
    connect(&m_settle, &QTimer::timeout, this, &Document::checkDisk);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty())
            m_settle.start();
    });
}

std::optional<Failure> Document::open(const QString& path, const QString& folder)
{
    const Result<QByteArray> bytes = readSourceFile(folder == QDir::currentPath() ? path : QDir(folder).filePath(path));
    if (!bytes)
        return bytes.failure();
    m_folder = folder;
    m_path = pathForCompiler(path);
    m_hasFile = true;
    m_dumps.reset();
    m_exploration.reset();
    load(*bytes);
    Q_EMIT opened();
    return std::nullopt;
}

void Document::openScratch(const QString& name, const QByteArray& bytes)
{
    m_folder = QDir::currentPath();
    m_path = name;
    m_hasFile = false;
    m_dumps.reset();
    m_exploration.reset();
    load(bytes);
    Q_EMIT opened();
}

void Document::openSaved(OpenedExplorationPtr exploration)
{
    m_exploration = std::move(exploration);
    m_explorationFile = m_exploration->project.database;
    m_folder = m_exploration->project.folder;
    m_path = m_exploration->project.path;
    m_hasFile = false;
    m_dumps.reset();
    load(m_exploration->saved.build.source.bytes);
    Q_EMIT opened();
}

void Document::markKept(const SourceMap& source, const QString& explorationFile)
{
    if (m_hasFile)
        return;
    m_explorationFile = explorationFile;
    m_savedText = source.text().bytes();
    Q_EMIT stateChanged();
}

void Document::openDumps(const Build& build)
{
    m_path = build.input.path;
    m_hasFile = false;
    m_dumps = build;
    if (std::exchange(m_exploration, nullptr))
        m_folder = QDir::currentPath();
    load(build.input.bytes);
    Q_EMIT opened();
}

void Document::load(const QByteArray& bytes)
{
    m_savedBytes = bytes;
    m_diskBytes = m_hasFile ? std::optional(bytes) : std::nullopt;
    m_savedText = normalizedText(bytes);
    m_inConflict = false;
    m_readOnlyReason.clear();
    if (m_dumps)
        m_readOnlyReason =
            bytes.isEmpty()
                ? tr("These are dumps that were made elsewhere. Their source is not here, or has changed since.")
                : tr("The source of dumps that were made elsewhere.");
    else if (!bytes.isValidUtf8())
        m_readOnlyReason = tr("This file is not UTF-8, so it is read-only here. GCC compiles its own bytes.");
    else if (contains(m_savedText, "\u2029") || contains(m_savedText, "\ufdd0") || contains(m_savedText, "\ufdd1"))
        m_readOnlyReason =
            tr("This file holds a character that the editor would turn into a line end, so it is read-only.");
    remap(m_savedText);
    watch();
    Q_EMIT stateChanged();
}

void Document::remap(std::string text)
{
    auto source = std::make_shared<const SourceMap>(std::move(text), m_path.toStdString(), languageOf(m_path, m_flags));
    releaseInBackground(std::exchange(m_source, std::move(source)));
}

/// The folder is watched too, since a save by renaming ends the watch on the file.
void Document::watch()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (m_hasFile)
        m_watcher.addPaths({absolutePath(), QFileInfo(absolutePath()).path()});
}

void Document::checkDisk()
{
    if (!m_hasFile)
        return;
    watch();
    const Result<QByteArray> bytes = readSourceFile(absolutePath());
    const std::optional<QByteArray> before = std::exchange(m_diskBytes, bytes ? std::optional(*bytes) : std::nullopt);
    if (m_diskBytes == before)
        return;
    if (bytes && (!isEdited() || *bytes == currentBytes())) {
        reload();
    } else {
        m_inConflict = bytes ? *bytes != m_savedBytes : QFileInfo::exists(absolutePath());
        Q_EMIT stateChanged();
    }
}

void Document::reload()
{
    if (const Result<QByteArray> bytes = readSourceFile(absolutePath())) {
        load(*bytes);
        Q_EMIT reloaded();
    }
}

void Document::keepEdits()
{
    m_inConflict = false;
    m_savedText = normalizedText(m_diskBytes.value_or(m_savedBytes));
    Q_EMIT stateChanged();
}

void Document::restoreEdits(const QString& text, const QString& baseDigest)
{
    m_inConflict = m_hasFile && digest(m_savedBytes) != baseDigest;
    remap(text.toStdString());
    Q_EMIT stateChanged();
    Q_EMIT reloaded();
}

QString Document::notice() const
{
    return m_inConflict ? tr("The file has changed on disk.")
           : isGone()   ? tr("The file is no longer on disk. Saving puts it back.")
                        : m_readOnlyReason;
}

std::optional<Failure> Document::save()
{
    if (exploration())
        return Failure{tr("%1 has no file of its own yet.").arg(fileName())};
    return saveAs(m_path);
}

std::optional<Failure> Document::saveAs(const QString& path)
{
    if (m_dumps)
        return Failure{tr("These are dumps that were made elsewhere. There is nothing to save.")};
    const QByteArray bytes = currentBytes();
    if (std::optional<Failure> failure = replaceFile(QDir(m_folder).filePath(path), bytes))
        return failure;
    const bool renamed = std::exchange(m_path, pathForCompiler(path)) != pathForCompiler(path);
    m_hasFile = true;
    m_diskBytes = m_savedBytes = bytes;
    m_savedText = m_source->text().bytes();
    m_inConflict = false;
    watch();
    if (renamed) {
        remap(m_savedText);
        Q_EMIT edited();
    }
    Q_EMIT stateChanged();
    return std::nullopt;
}

void Document::replaceLines(int keptBefore, int keptAfter, const QStringList& lines)
{
    const SourceText& old = m_source->text();
    const TextRange replaced{old.line(keptBefore + 1).begin, old.line(old.lineCount() - keptAfter).end};
    const std::string replacement = lines.join(u'\n').toStdString();
    if (!m_readOnlyReason.isEmpty() || replacement == old.text(replaced))
        return;
    std::string bytes;
    bytes.reserve(old.bytes().size() + replacement.size());
    bytes.append(old.text({0, replaced.begin})).append(replacement).append(old.text({replaced.end, old.size()}));
    remap(std::move(bytes));
    Q_EMIT edited();
    Q_EMIT stateChanged();
}

void Document::setFlags(const QStringList& flags)
{
    m_flags = flags;
    if (languageOf(m_path, m_flags) != m_source->language()) {
        remap(m_source->text().bytes());
        Q_EMIT stateChanged();
    }
}

QString Document::text() const
{
    // These would start a new line in the editor, but not for GCC.
    QString text = QString::fromStdString(m_source->text().bytes());
    for (const char16_t separator : m_readOnlyReason.isEmpty() ? std::u16string_view() : u"\u2029\ufdd0\ufdd1")
        text.replace(separator, QChar::ReplacementCharacter);
    return text;
}

QByteArray Document::currentBytes() const
{
    return encodedLike(m_source->text().bytes(), m_savedBytes);
}

CompileInput Document::input() const
{
    QByteArray bytes = currentBytes();
    const bool diskIsCurrent = m_diskBytes == bytes;
    return {m_folder, m_path, m_flags, std::move(bytes), diskIsCurrent};
}

QString Document::fileName() const
{
    return QFileInfo(m_path).fileName();
}

QString Document::absolutePath() const
{
    return m_hasFile ? QDir(m_folder).absoluteFilePath(m_path) : QString();
}

} // namespace gimlet
