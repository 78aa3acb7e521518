#pragma once

#include "workspace/FunctionQuery.h"
#include "workspace/Journey.h"

namespace gimlet {

struct Exploration {
    CompilationPtr compilation;
    /// Null if there are no dumps, or if the query did not name exactly one function.
    JourneyPtr journey;
    /// What the query could mean.
    std::vector<FunctionId> candidates;
};

/// Answers "this function of this build" for the window and the commands alike. Any thread may call it.
class Explorer {
public:
    explicit Explorer(QString cacheFolder) : m_cacheFolder(std::move(cacheFolder)) {}

    /// `earlier` may be a compilation of the same build, which saves a run if it covers the function.
    Exploration explore(const Build& build, const FunctionQuery& query, CompilationPtr earlier,
                        const std::stop_token& stop);

    [[nodiscard]] const QString& cacheFolder() const { return m_cacheFolder; }

private:
    QString m_cacheFolder;
};

} // namespace gimlet
