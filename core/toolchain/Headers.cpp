#include "toolchain/Headers.h"

#include "ir/Text.h"
#include "process/Files.h"
#include "process/WorkFolder.h"
#include "toolchain/CacheFile.h"
#include "toolchain/Flags.h"
#include "toolchain/Stamp.h"

#include <QDir>

#include <array>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr qsizetype preparationsKept = 8;
constexpr auto headerName = "/prefix.h"_L1;
constexpr auto precompiledName = "/prefix.h.gch"_L1;
constexpr auto dependenciesName = "/dependencies"_L1;

void skipSpaceAndComments(std::string_view& text)
{
    for (;;) {
        text = trimmedLeft(text);
        if (text.starts_with("//") && !trimmed(text.substr(0, text.find('\n'))).ends_with('\\'))
            takeUntil(text, '\n');
        else if (const std::size_t end = text.starts_with("/*") ? text.find("*/", 2) : std::string_view::npos;
                 end != std::string_view::npos)
            text.remove_prefix(end + 2);
        else
            return;
    }
}

/// Empty where precompiling cannot be used: a precompiled header has to be the first thing that GCC reads.
QList<QByteArray> includesToPrepare(const CompileInput& input)
{
    const auto comesFirst = [](const QString& flag) {
        return flag.startsWith("-include"_L1) || flag.startsWith("-imacros"_L1) || flag.startsWith(u'@');
    };
    if (languageOf(input.path, input.flags) != Language::Cpp || std::ranges::any_of(input.flags, comesFirst))
        return {};
    return leadingIncludes({input.bytes.constData(), std::size_t(input.bytes.size())});
}

QString folderFor(const Toolchain& toolchain, const CompileInput& input, const QList<QByteArray>& includes,
                  const QString& cacheFolder)
{
    return cacheFolder + "/headers/"_L1 + digest(describeCommand(toolchain, input) + includes.join());
}

bool isPrecompiled(const QString& folder)
{
    return isSealed(folder + precompiledName) && isSealed(folder + headerName);
}

class Preparation {
public:
    Preparation(const Toolchain& toolchain, CompileInput input, QString scratch, std::stop_token stop)
        : m_toolchain(toolchain), m_input(std::move(input)), m_scratch(std::move(scratch)), m_stop(std::move(stop))
    {
        m_input.isOnDisk = false;
    }

    /// The file includes its headers again after the precompiled ones, which must then do nothing.
    bool canRepeat(const QByteArray& includes)
    {
        return std::ranges::all_of(std::array{u"-P"_s, u"-dM"_s}, [&](const QString& mode) {
            const std::optional<QByteArrayList> once = preprocessed(includes, mode);
            return once && once == preprocessed(includes + includes, mode);
        });
    }

    /// Leaves the precompiled header at the invocation's output.
    std::optional<QString> precompile(const QByteArray& includes)
    {
        m_input.flags << u"-xc++-header"_s;
        return run(includes, u"-c"_s, {});
    }

    /// Of all the runs so far.
    [[nodiscard]] const std::optional<Dependencies>& dependencies() const { return m_dependencies; }

private:
    std::optional<QString> run(const QByteArray& text, const QString& stage, const QStringList& more)
    {
        m_input.bytes = text;
        Result<Invocation> invocation = Invocation::prepare(m_toolchain, m_input, m_scratch, stage);
        if (!invocation)
            return std::nullopt;
        invocation->addArguments(more);
        invocation->setBackground();
        const ProcessResult result = runProcess(invocation->command(), m_stop);
        const std::optional<Dependencies> read = invocation->dependencies();
        if (read && m_dependencies && result.ending == Ending::Exited)
            m_dependencies->add(*read);
        else
            m_dependencies.reset();
        return result.succeeded() && invocation->readTheRightText() ? std::optional(invocation->outputFile())
                                                                    : std::nullopt;
    }

    std::optional<QByteArrayList> preprocessed(const QByteArray& text, const QString& mode)
    {
        const std::optional<QByteArray> output = contentsOf(run(text, u"-E"_s, {mode}).value_or(QString()));
        if (!output)
            return std::nullopt;
        QByteArrayList lines = output->split('\n');
        lines.removeIf([](const QByteArray& line) { return line.trimmed().isEmpty(); });
        // Macros are listed in the order of a hash table.
        std::ranges::sort(lines);
        return lines;
    }

    const Toolchain& m_toolchain;
    CompileInput m_input;
    QString m_scratch;
    std::stop_token m_stop;
    std::optional<Dependencies> m_dependencies = Dependencies();
};

void forgetOldest(const QString& folder)
{
    const QFileInfoList newestFirst = QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time);
    for (const QFileInfo& old : newestFirst.mid(preparationsKept))
        QDir(old.filePath()).removeRecursively();
}

} // namespace

QList<QByteArray> leadingIncludes(std::string_view text)
{
    skip(text, "\xEF\xBB\xBF");
    QList<QByteArray> includes;
    for (;;) {
        skipSpaceAndComments(text);
        if (!skip(text, "#") || !skip(text = trimmedLeft(text), "include"))
            return includes;
        text = trimmedLeft(text);
        const std::size_t end = text.find_first_of(text.starts_with('<') ? ">\n" : "\"\n", 1);
        if (end == std::string_view::npos || text[end] == '\n' || (text.front() != '<' && text.front() != '"'))
            return includes;
        includes << "#include " + QByteArray(text.data(), qsizetype(end + 1)) + '\n';
        text.remove_prefix(end + 1);
    }
}

std::optional<PreparedHeaders> findPreparedHeaders(const Toolchain& toolchain, const CompileInput& input,
                                                   const QString& cacheFolder)
{
    const QList<QByteArray> includes = includesToPrepare(input);
    if (includes.isEmpty())
        return std::nullopt;
    const QString folder = folderFor(toolchain, input, includes, cacheFolder);
    std::optional<Dependencies> dependencies = Dependencies::load(folder + dependenciesName);
    if (!dependencies || !isPrecompiled(folder) || !dependencies->areUnchanged())
        return std::nullopt;
    return PreparedHeaders{{u"-include"_s, folder + headerName}, std::move(*dependencies)};
}

void prepareHeaders(const Toolchain& toolchain, const CompileInput& input, const QString& cacheFolder,
                    const std::stop_token& stop)
{
    QList<QByteArray> includes = includesToPrepare(input);
    if (includes.isEmpty())
        return;
    const QString folder = folderFor(toolchain, input, includes, cacheFolder);
    if (const std::optional<Dependencies> known = Dependencies::load(folder + dependenciesName);
        known && known->areUnchanged() && (isPrecompiled(folder) || !QFile::exists(folder + headerName)))
        return;
    QDir().mkpath(folder);
    const Result<WorkFolderPtr> scratch = WorkFolder::make(cacheFolder);
    if (!scratch)
        return;

    Preparation preparation(toolchain, input, (*scratch)->path(), stop);
    while (!includes.isEmpty() && !preparation.canRepeat(includes.join()) && !stop.stop_requested())
        includes.removeLast();
    const std::optional<QString> precompiled =
        includes.isEmpty() ? std::nullopt : preparation.precompile(includes.join());
    if (!preparation.dependencies() || stop.stop_requested())
        return;

    // The list of dependencies vouches for the rest, so it goes first and comes back last. Alone, it records that
    // these headers cannot be precompiled. The header is empty: if GCC rejects the precompiled one, nothing is lost.
    for (const auto name : {dependenciesName, precompiledName, headerName})
        QFile::remove(folder + name);
    const auto takePrecompiled = [&](const QString& aside) {
        return QFile::rename(*precompiled, aside) ? std::nullopt : std::optional(Failure{});
    };
    if (precompiled && !writeSealed(folder + headerName, cacheFolder, {}))
        makeSealed(folder + precompiledName, cacheFolder, takePrecompiled);
    if (preparation.dependencies()->save(folder + dependenciesName, cacheFolder))
        forgetOldest(cacheFolder + "/headers"_L1);
}

} // namespace gimlet
