#include "experiments/Bisect.h"

#include "analysis/LocalLabels.h"
#include "dumps/AssemblyReader.h"
#include "dumps/DumpFile.h"
#include "experiments/OptionalPasses.h"
#include "process/Sentences.h"

#include <map>
#include <set>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// The last point that is known to behave as the reference does, and the first that is known not to.
struct Bounds {
    int good = 0;
    int bad = 0;
};

/// The function's symbol by its UID in the call graph, for each that a dump has.
std::map<int, std::string> functionsIn(std::string_view dump)
{
    std::map<int, std::string> functions;
    while (!dump.empty()) {
        const std::string_view line = takeUntil(dump, '\n');
        const std::optional<SectionHeader> header =
            line.starts_with(";; Function ") ? parseSectionHeader(line) : std::nullopt;
        if (const std::optional<int> uid = header ? numberAfter(line, ", cgraph_uid=") : std::nullopt)
            functions[*uid] = header->symbol;
    }
    return functions;
}

class Search {
public:
    Search(const Toolchain& toolchain, const CompileInput& input, const QStringList& test, std::vector<PassId> passes,
           const std::stop_token& stop, const std::function<void(int)>& onBuild)
        : m_toolchain(toolchain), m_trials(toolchain, input, test, stop), m_passes(std::move(passes)), m_stop(stop),
          m_onBuild(onBuild)
    {
    }

    Result<Bisection> run()
    {
        const auto atCut = [this](int count) { return flagsForCut(m_passes, count); };
        Bounds bounds{0, int(m_passes.size())};
        const Result<Trial> all = attempt({});
        if (!all)
            return Failure{Sentences::tr("The program could not be built and run. %1").arg(all.failure().message)};
        Result<Trial> none = attempt(atCut(0));
        while (!none && bounds.good < bounds.bad && !m_stop.stop_requested())
            none = attempt(atCut(++bounds.good));
        if (!none)
            return none.failure();
        m_result.neededToBuild = bounds.good;
        m_good = *none;
        m_bad = *all;
        if (!areRepeatable() || m_good.behaviour == m_bad.behaviour)
            return finish();

        bounds = narrow(bounds, atCut);
        m_result.suspects.assign(m_passes.begin() + bounds.good, m_passes.begin() + bounds.bad);
        m_result.verdict = m_result.suspects.size() == 1 ? Bisection::Verdict::Found : Bisection::Verdict::Undecided;
        if (areRepeatable() && m_result.pass())
            findFunction(*m_result.pass(), atCut(bounds.bad));
        return finish();
    }

private:
    struct Trial {
        QByteArray assembly;
        Behaviour behaviour;
    };

    Result<Bisection> finish()
    {
        if (m_stop.stop_requested())
            return Failure{Sentences::tr("The search was cancelled.")};
        m_result.without = m_good.behaviour;
        m_result.with = m_bad.behaviour;
        return m_result;
    }

    Result<Trial> attempt(const QStringList& flags)
    {
        ++m_result.builds;
        if (m_onBuild)
            m_onBuild(m_result.builds);
        const Result<QByteArray> assembly = m_trials.assemblyWith(flags);
        const Result<Behaviour> behaviour = assembly ? m_trials.behaviourOf(*assembly) : assembly.failure();
        if (behaviour)
            return Trial{*assembly, *behaviour};
        ++m_result.skipped;
        return behaviour.failure();
    }

    bool areRepeatable()
    {
        if (m_trials.isRepeatable(m_good.assembly) && m_trials.isRepeatable(m_bad.assembly))
            return true;
        m_result.verdict = Bisection::Verdict::NotRepeatable;
        m_result.suspects.clear();
        return false;
    }

    /// Halves the bounds until they meet, or until no point between them can be built.
    Bounds narrow(Bounds bounds, const std::function<QStringList(int)>& flagsAt)
    {
        std::set<int> untried;
        for (int point = bounds.good + 1; point < bounds.bad; ++point)
            untried.insert(point);
        while (!untried.empty() && !m_stop.stop_requested()) {
            const int point = untried.extract(std::next(untried.begin(), std::ssize(untried) / 2)).value();
            const Result<Trial> trial = attempt(flagsAt(point));
            if (!trial)
                continue;
            const bool isGood = trial->behaviour == m_good.behaviour;
            (isGood ? bounds.good : bounds.bad) = point;
            (isGood ? m_good : m_bad) = *trial;
            std::erase_if(untried, [&](int other) { return other < bounds.good || other > bounds.bad; });
        }
        return bounds;
    }

    /// Turns the pass on for one function after the other. An IPA pass works on all at once, so for it the answer is
    /// the functions whose code it changed.
    void findFunction(const PassId& pass, const QStringList& flags)
    {
        if (pass.family == PassFamily::Ipa) {
            const auto read = [this](const Trial& trial) {
                return readAssembly(trial.assembly.toStdString(), m_toolchain.commentMarker());
            };
            const Assembly good = read(m_good);
            const Assembly bad = read(m_bad);
            for (const AsmFunction& function : bad.functions) {
                if (!hasSameCode(good, bad, function.symbol))
                    m_result.functions.push_back(function.symbol);
            }
            return;
        }
        const QString dump = m_trials.scratchFile(u"visited"_s);
        m_trials.assemblyWith(flags + QStringList{u"-fdump-%1=%2"_s.arg(flagNameOf(pass), dump)});
        const std::map<int, std::string> visited = functionsIn(readWholeFile(dump.toStdString()));
        const std::vector<std::pair<int, std::string>> functions(visited.begin(), visited.end());
        const Bounds bounds = narrow({0, int(functions.size())}, [&](int count) {
            return flags + flagsWithout(pass, functions[std::size_t(count)].first);
        });
        for (int index = bounds.good; index < bounds.bad; ++index)
            m_result.functions.push_back(functions[std::size_t(index)].second);
    }

    const Toolchain& m_toolchain;
    Trials m_trials;
    std::vector<PassId> m_passes;
    const std::stop_token& m_stop;
    const std::function<void(int)>& m_onBuild;
    Trial m_good;
    Trial m_bad;
    Bisection m_result;
};

} // namespace

Result<Bisection> bisect(const Toolchain& toolchain, const CompileInput& input, const QStringList& test,
                         const std::stop_token& stop, const std::function<void(int)>& onBuild)
{
    Result<std::vector<PassId>> passes = optionalPassesOf(toolchain, stop);
    if (!passes)
        return passes.failure();
    return Search(toolchain, input, test, std::move(*passes), stop, onBuild).run();
}

QStringList flagsForCut(const std::vector<PassId>& passes, int count)
{
    QStringList flags;
    for (auto pass = passes.begin() + count; pass != passes.end(); ++pass)
        flags += flagsWithout(*pass);
    return flags;
}

} // namespace gimlet
