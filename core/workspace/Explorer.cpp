#include "workspace/Explorer.h"

namespace gimlet {

Exploration Explorer::explore(const Build& build, const FunctionQuery& query, CompilationPtr earlier,
                              const std::stop_token& stop)
{
    Exploration result{std::move(earlier), {}, {}};
    if (!result.compilation)
        result.compilation = compile(build, query.wanted(*build.source), m_cacheFolder, stop);
    if (!result.compilation->hasDumps())
        return result;
    result.candidates = query.answer(*result.compilation);
    if (result.candidates.size() != 1)
        return result;

    std::optional<FunctionId> function = result.candidates.front();
    if (!result.compilation->covers(*function)) {
        const std::string symbol = result.compilation->catalog[*function].symbol;
        result.compilation = compile(build, Wanted{{symbol}}, m_cacheFolder, stop);
        function = result.compilation->catalog.withSymbol(symbol);
    }
    if (function && result.compilation->hasDumps())
        result.journey = std::make_shared<const Journey>(result.compilation, *function, stop);
    return result;
}

} // namespace gimlet
