#include "sharing/OpenedExploration.h"

#include "process/Sentences.h"
#include "sharing/Packing.h"
#include "toolchain/Flags.h"
#include "toolchain/Stamp.h"

#include <QDir>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

std::optional<Failure> unpack(const PackedBuild& build, const QDir& tree)
{
    const auto makeFolder = [&](const QString& folder) { return tree.mkpath(QDir::cleanPath("./"_L1 + folder)); };
    // "../x.h" is found only from a folder that exists.
    bool isWhole = makeFolder(build.folder) && makeFolder(build.folder + u'/' + QFileInfo(build.source.name).path());
    for (const PackedFile& header : build.headers) {
        QFile file(tree.path() + u'/' + QDir::cleanPath(header.name));
        isWhole = isWhole && makeFolder(QFileInfo(QDir::cleanPath(header.name)).path()) &&
                  file.open(QIODevice::WriteOnly | QIODevice::NewOnly) &&
                  file.write(header.bytes) == header.bytes.size() && file.flush();
    }
    if (isWhole)
        return std::nullopt;
    return Failure{Sentences::tr("The exploration's headers could not be unpacked in %1. Their names may clash, or the "
                                 "disk may be full.")
                       .arg(tree.path())};
}

/// How near a compiler of ours comes to the one in the file. The target counts for more than the version.
int likeness(const QString& compiler, const PackedBuild& build, const QString& cacheFolder, const std::stop_token& stop)
{
    const Result<Toolchain> toolchain = findToolchain(compiler, cacheFolder, stop);
    if (!toolchain || toolchain->machine() != build.compilerTarget.section(u'-', 0, 0))
        return 0;
    const auto major = [](const QString& version) { return version.section(u'.', 0, 0); };
    return 1 + int(major(toolchain->version) == major(build.compilerVersion));
}

void chooseCompiler(OpenedExploration& opened, const QString& cacheFolder, const std::stop_token& stop)
{
    const PackedBuild& build = opened.saved.build;
    Project& project = opened.project;
    const QString named = withHome(build.compiler);
    QStringList ours = knownCompilers();
    // A relative path would be one from wherever Gimlet was started.
    opened.lacksCompiler =
        !ours.contains(named) &&
        (QDir::isAbsolutePath(named) ? !QFileInfo::exists(named)
                                     : named.contains(u'/') || QStandardPaths::findExecutable(named).isEmpty());
    project.compiler = named;
    project.knowsCompiler = true;
    if (!opened.lacksCompiler && !ours.contains(named))
        project.nameCompiler(named);
    if (!project.knowsCompiler)
        return;
    // `gcc` is another compiler on each machine, and the right one may be here under a longer name.
    ours.prepend(opened.lacksCompiler ? defaultCompiler() : project.compiler);
    constexpr int sameKind = 2;
    const auto likenessOf = [&](const QString& compiler) { return likeness(compiler, build, cacheFolder, stop); };
    project.compiler =
        likenessOf(ours.front()) == sameKind ? ours.front() : *std::ranges::max_element(ours, {}, likenessOf);
}

} // namespace

QString OpenedExploration::contentDigest() const
{
    QString digests;
    for (const PackedFile& file : QList{saved.build.source} + saved.build.headers)
        digests += digest(file.name.toUtf8()) + digest(file.bytes);
    return digest(digests.toLatin1());
}

QString OpenedExploration::describeDifference(const QString& compiler, const QString& cacheFolder,
                                              const std::stop_token& stop) const
{
    const PackedBuild& build = saved.build;
    const Result<Toolchain> toolchain = findToolchain(compiler, cacheFolder, stop);
    QStringList sentences;
    if (lacksCompiler)
        sentences << Sentences::tr("The compiler %1, which this exploration names, is not installed here.")
                         .arg(build.compiler);
    if (toolchain && (toolchain->version != build.compilerVersion || toolchain->target != build.compilerTarget))
        sentences << Sentences::tr("This exploration was saved with GCC %1 for %2, and is shown with GCC %3 for %4. "
                                   "The passes and the code may differ.")
                         .arg(build.compilerVersion, build.compilerTarget, toolchain->version, toolchain->target);
    else if (toolchain && lacksCompiler)
        sentences << Sentences::tr("%1 has the same version and target, and stands in for it.").arg(compiler);
    return sentences.join(u' ');
}

Result<OpenedExplorationPtr> openExploration(const QString& path, const QString& cacheFolder,
                                             const std::stop_token& stop)
{
    Result<SavedExploration> saved = readExploration(path);
    const Result<WorkFolderPtr> tree = saved ? WorkFolder::make() : saved.failure();
    if (!tree)
        return tree.failure();
    if (const std::optional<Failure> failure = unpack(saved->build, (*tree)->path()))
        return *failure;
    const QString folder = QDir::cleanPath((*tree)->path() + u'/' + saved->build.folder);
    QStringList flags;
    std::ranges::transform(saved->build.flags, std::back_inserter(flags), withHome);
    Project project{.database = QFileInfo(path).absoluteFilePath(),
                    .folder = folder,
                    .path = pathForCompiler(saved->build.source.name),
                    .flags = vetFlags(flags, folder)};
    OpenedExploration opened{std::move(*saved), std::move(project), *tree};
    chooseCompiler(opened, cacheFolder, stop);
    return std::make_shared<const OpenedExploration>(std::move(opened));
}

} // namespace gimlet
