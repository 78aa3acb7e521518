#pragma once

#include "builds/FunctionQuery.h"
#include "builds/ResultCache.h"

namespace gimlet {

struct Exploration {
    CompilationPtr compilation;
    /// Null if there are no dumps, or if the query did not name exactly one function.
    JourneyPtr journey;
    /// What the query could mean.
    std::vector<FunctionId> candidates;
};

/// Whether `check` will follow. If so, the plain compile starts on the second core while GCC is dumping.
enum class Check { Follows, Never };

/// Answers "this function of this build" for the window and the commands alike. Any thread may call it.
class Explorer {
public:
    explicit Explorer(QString cacheFolder) : m_cacheFolder(std::move(cacheFolder)) {}

    /// The fast answer, which may rest on shortcuts.
    Exploration explore(const Build& build, const FunctionQuery& query, Check check, const std::stop_token& stop);

    /// Holds a fast answer against the plain compile. If they agree, the answer gains the whole file's assembly and
    /// diagnostics. If not, the capture is done again without shortcuts.
    Exploration check(const Exploration& fast, const FunctionQuery& query, const std::stop_token& stop);

    /// A pass's log. Those of the IPA passes take a run of their own, so they are fetched when first asked for.
    std::string logOf(const Journey& journey, StepId step, const std::stop_token& stop);

    // Work that makes the next answer faster.
    void prepareHeaders(const Compilation& compilation, const std::stop_token& stop);
    void captureAllIfSmall(const Compilation& compilation, const std::stop_token& stop);

    /// Stops the plain compile. It does not wait.
    void cancelCheck();
    void forgetResults() { m_cache.clear(); }

    [[nodiscard]] const QString& cacheFolder() const { return m_cacheFolder; }

private:
    class Search;

    /// Foreign dumps are indexed once, for as long as one of their functions is shown.
    CompilationPtr imported(const Build& build, const std::stop_token& stop);

    std::shared_ptr<PlainCheck> startCheck(const QByteArray& key, const Toolchain& toolchain,
                                           const CompileInput& input);

    QString m_cacheFolder;
    ResultCache m_cache;
    std::mutex m_importMutex;
    std::weak_ptr<const Compilation> m_imported;
    std::mutex m_checkMutex;
    std::shared_ptr<PlainCheck> m_check;
    bool m_checkIsCancelled = false;
};

} // namespace gimlet
