#pragma once

#include "builds/Journey.h"
#include "builds/PlainCheck.h"

#include <list>

namespace gimlet {

/// Recent results, by the key of their build. One is served only if every file that GCC read for it, or looked for,
/// is as it was. The least recently used go once the rest outweigh the limit. Any thread may call it.
class ResultCache {
public:
    /// The most recently used first.
    std::vector<CompilationPtr> compilations(const QByteArray& key);
    JourneyPtr journey(const Compilation& compilation, FunctionId function);
    CompilerRunPtr plainRun(const QByteArray& key);

    /// A compilation replaces one that has the same dumps.
    void add(const QByteArray& key, const CompilationPtr& compilation, const JourneyPtr& journey);
    void add(const QByteArray& key, const CompilerRunPtr& plainRun);
    void remove(const Compilation& compilation);
    void clear();

private:
    struct Entry {
        QByteArray key;
        /// A compilation, or else a plain run.
        CompilerRunPtr run;
        CompilationPtr compilation;
        std::vector<JourneyPtr> journeys;

        [[nodiscard]] std::int64_t weight() const;
    };

    void dropOutdated(const QByteArray& key, std::list<Entry>& dropped);
    void trim(std::list<Entry>& dropped);

    std::mutex m_mutex;
    std::list<Entry> m_entries;
};

} // namespace gimlet
