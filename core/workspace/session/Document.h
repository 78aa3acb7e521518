#pragma once

#include "builds/Compilation.h"
#include "process/Result.h"
#include "source/SourceMap.h"
#include "toolchain/Invocation.h"

#include <QDir>
#include <QFileSystemWatcher>
#include <QTimer>

namespace gimlet {

struct OpenedExploration;
using OpenedExplorationPtr = std::shared_ptr<const OpenedExploration>;

/// The open source: its text, and how that stands to the file on disk.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    /// GCC will run in `folder`, to which `path` is relative. On failure the document stays as it was.
    std::optional<Failure> open(const QString& path, const QString& folder = QDir::currentPath());
    /// Foreign dumps, with their source read-only.
    void openDumps(const Build& build);
    /// A text that has a name but no file yet.
    void openScratch(const QString& name, const QByteArray& bytes);
    /// The source of a saved exploration. Like a scratch text, it has no file that saving could overwrite.
    void openSaved(OpenedExplorationPtr exploration);
    /// This version of the text has been saved in an exploration, which is enough for one that has no file.
    void markKept(const SourceMap& source, const QString& explorationFile);
    std::optional<Failure> save();
    std::optional<Failure> saveAs(const QString& path);
    /// Takes the text on disk, whatever has been edited.
    void reload();

    /// The watch on the file is late, and misses what another machine writes. So saving has to look first.
    void checkDisk();
    /// Edits that a killed Gimlet left, of the bytes that had this digest.
    void restoreEdits(const QString& text, const QString& baseDigest);

    /// From the editor: all but the first `keptBefore` and the last `keptAfter` lines are now `lines`.
    void replaceLines(int keptBefore, int keptAfter, const QStringList& lines);
    /// A `-x` among them overrides the file's ending.
    void setFlags(const QStringList& flags);

    [[nodiscard]] QString text() const;
    [[nodiscard]] const SourceMapPtr& source() const { return m_source; }
    [[nodiscard]] CompileInput input() const;
    [[nodiscard]] const std::optional<Build>& dumps() const { return m_dumps; }
    /// Null unless the text is that of a saved exploration, and has not been given a file since.
    [[nodiscard]] OpenedExplorationPtr exploration() const { return m_hasFile ? nullptr : m_exploration; }
    [[nodiscard]] QString fileName() const;
    /// Empty for a scratch text.
    [[nodiscard]] QString absolutePath() const;
    /// The file that the text is kept in: its own, or an exploration. Empty if there is none.
    [[nodiscard]] QString origin() const { return exploration() ? m_explorationFile : absolutePath(); }
    [[nodiscard]] bool isEdited() const { return m_source->text().bytes() != m_savedText; }
    /// Whether dropping the text would lose anything.
    [[nodiscard]] bool isModified() const { return isEdited() || isGone(); }
    /// As last read or written.
    [[nodiscard]] const QByteArray& savedBytes() const { return m_savedBytes; }
    /// What to know about the file; mostly empty.
    [[nodiscard]] QString notice() const;
    /// Why the text cannot be edited; empty if it can.
    [[nodiscard]] const QString& readOnlyReason() const { return m_readOnlyReason; }
    /// The file has changed on disk while there are edits here.
    [[nodiscard]] bool isInConflict() const { return m_inConflict; }
    void keepEdits();

Q_SIGNALS:
    /// Another file is open now.
    void opened();
    /// The same file has a new text that the editor did not type.
    void reloaded();
    void edited();
    /// The name, the language or whether it is saved has changed.
    void stateChanged();

private:
    void load(const QByteArray& bytes);
    void remap(std::string text);
    void watch();
    [[nodiscard]] bool isGone() const { return m_hasFile && !m_diskBytes; }
    [[nodiscard]] QByteArray currentBytes() const;

    QString m_folder;
    QString m_path;
    bool m_hasFile = false;
    QStringList m_flags;
    std::optional<Build> m_dumps;
    /// It owns `m_folder`.
    OpenedExplorationPtr m_exploration;
    QString m_explorationFile;
    QByteArray m_savedBytes;
    std::string m_savedText;
    /// As last seen on disk; absent once the file is gone.
    std::optional<QByteArray> m_diskBytes;
    SourceMapPtr m_source;
    QString m_readOnlyReason;
    bool m_inConflict = false;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace gimlet
