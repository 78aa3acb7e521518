#include "toolchain/MachineIndex.h"

#include "process/Files.h"
#include "process/Sentences.h"
#include "toolchain/CacheFile.h"
#include "toolchain/Stamp.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// Each rebuild of a compiler makes another index, of up to 15 MB, and its seal.
constexpr qsizetype filesKept = 16;

QByteArray firstLineOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readLine() : QByteArray();
}

/// The folder `gcc` of a GCC build. Nothing is written there, and its `make` is not run.
class BuildFolder {
public:
    explicit BuildFolder(const Toolchain& toolchain)
        : m_folder(QFileInfo(toolchain.driver).path()),
          m_makefile(QString::fromUtf8(contentsOf(m_folder.filePath(u"Makefile"_s)).value_or(QByteArray())))
    {
    }

    [[nodiscard]] QString sources() const { return m_folder.absoluteFilePath(variable(u"srcdir"_s)); }

    [[nodiscard]] QStringList descriptions() const
    {
        return variable(u"md_file"_s).split(u' ', Qt::SkipEmptyParts).replaceInStrings(u"$(srcdir)"_s, sources());
    }

    [[nodiscard]] QString conditions() const { return m_folder.filePath(u"insn-conditions.md"_s); }

    [[nodiscard]] QStringList includeFlags() const
    {
        QStringList flags;
        for (const QString& folder : {m_folder.path(), sources(), QString(sources() + "/../include"_L1),
                                      QString(sources() + "/../libcpp/include"_L1)})
            flags << u"-I"_s << folder;
        return flags;
    }

    /// What GCC's own generators are linked with.
    [[nodiscard]] QStringList library() const
    {
        QStringList files;
        for (const QFileInfo& object : QDir(m_folder.filePath(u"build"_s)).entryInfoList({u"*.o"_s})) {
            if (!object.fileName().startsWith("gen"_L1) || object.baseName() == "gensupport"_L1)
                files << object.filePath();
        }
        return files << m_folder.filePath(u"../%1/libiberty/libiberty.a"_s.arg(variable(u"build_libsubdir"_s)));
    }

private:
    [[nodiscard]] QString variable(const QString& name) const
    {
        const QRegularExpression line(u"^%1 *= *(.*)$"_s.arg(name), QRegularExpression::MultilineOption);
        return line.match(m_makefile).captured(1).trimmed();
    }

    QDir m_folder;
    QString m_makefile;
};

/// One that was edited after the compiler was linked describes another compiler.
QString newerDescription(const BuildFolder& folder, const Toolchain& toolchain)
{
    const QDateTime built = QFileInfo(toolchain.compilerProper).lastModified();
    for (const QString& description : folder.descriptions()) {
        for (const QFileInfo& file : QFileInfo(description).dir().entryInfoList({u"*.md"_s})) {
            if (file.lastModified() > built)
                return file.fileName();
        }
    }
    return {};
}

Failure cannotIndex(const QString& reason)
{
    return {Sentences::tr("The machine description of this build folder could not be indexed: %1").arg(reason)};
}

/// It depends on the list of modes, which is in the library, and not on the patterns. So it outlasts most rebuilds.
Result<QString> prepareGenerator(const BuildFolder& folder, const QString& cacheFolder, const std::stop_token& stop)
{
    const QStringList inputs = QStringList{helperFolder() + "/generator/genindex.cpp"_L1} + folder.library();
    QByteArray identity;
    for (const QString& input : inputs)
        identity += input.toUtf8() + fileStamp(input);
    QString generator = cacheFolder + "/machines/genindex-"_L1 + digest(identity);
    const auto make = [&](const QString& aside) -> std::optional<Failure> {
        const QStringList flags{u"-w"_s,       u"-fno-exceptions"_s, u"-fno-rtti"_s,
                                u"-DIN_GCC"_s, u"-DHAVE_CONFIG_H"_s, u"-DGENERATOR_FILE"_s};
        const ProcessResult result =
            runProcess({u"g++"_s, flags + folder.includeFlags() + inputs + QStringList{u"-o"_s, aside}}, stop);
        return result.succeeded() ? std::nullopt : std::optional(Failure{result.firstError()});
    };
    if (const auto failure = isSealed(generator) ? std::nullopt : makeSealed(generator, cacheFolder, make))
        return cannotIndex(failure->message);
    return generator;
}

Result<QString> indexBuildFolder(const Toolchain& toolchain, const QString& cacheFolder, const std::stop_token& stop)
{
    const QDir cache(cacheFolder + "/machines"_L1);
    QString index = cache.filePath(toolchain.fingerprint + ".index"_L1);
    if (isSealed(index))
        return index;
    const BuildFolder folder(toolchain);
    if (folder.descriptions().isEmpty() || !QFile::exists(folder.descriptions().back()))
        return Failure{
            Sentences::tr("The sources of this build folder were not found, so neither was its machine description.")};
    if (const QString newer = newerDescription(folder, toolchain); !newer.isEmpty())
        return Failure{
            Sentences::tr("%1 has changed since this compiler was built. Build it again to see its patterns.")
                .arg(newer)};

    for (const QFileInfo& old : cache.entryInfoList(QDir::Files, QDir::Time).mid(filesKept))
        QFile::remove(old.filePath());
    const Result<QString> generator = prepareGenerator(folder, cacheFolder, stop);
    if (!generator)
        return generator.failure();
    const ProcessResult result = runProcess({*generator, folder.descriptions() << folder.conditions()}, stop);
    if (!result.succeeded())
        return cannotIndex(result.firstError());
    if (const std::optional<Failure> failure = writeSealed(index, cacheFolder, result.output))
        return cannotIndex(failure->message);
    return index;
}

} // namespace

Result<QString> findMachineIndex(const Toolchain& toolchain, const QString& cacheFolder, const std::stop_token& stop)
{
    if (toolchain.isBuildFolder())
        return indexBuildFolder(toolchain, cacheFolder, stop);
    // A front end's libgccjit can be of another version than the driver.
    const bool isOneVersion = toolchain.release.startsWith(toolchain.version);
    const QString shipped = u"%1/machines/%2.index"_s.arg(helperFolder(), toolchain.target);
    for (const QString& path : {QString(toolchain.pluginFolder + "/machine.index"_L1), shipped}) {
        if (isOneVersion && QDir::isAbsolutePath(path) &&
            firstLineOf(path).split('\t').value(2) == toolchain.release.toUtf8())
            return path;
    }
    if (!QFile::exists(helperFolder() + "/machines"_L1))
        return Failure{Sentences::tr("No machine descriptions are installed. They come with Gimlet's packages, and in "
                                     "a checkout the command packaging/quickstart patterns makes them.")};
    return Failure{Sentences::tr("Gimlet has no machine description of GCC %1 for %2. It reads one from a GCC build "
                                 "folder, if you add that as a compiler.")
                       .arg(toolchain.release, toolchain.target)};
}

} // namespace gimlet
