#pragma once

#include "support/Support.h"

namespace gimlet::test {

inline Build stbImage(const QString& level, const QString& compiler = testedCompiler())
{
    return buildOf("/usr/include/stb/stb_image.h", level + " -x c -DSTB_IMAGE_IMPLEMENTATION", compiler);
}

/// Visits every `stride`th function that has code, or all of them if GIMLET_TEST_WHOLE is set.
template <class Visit>
void forSampleOf(const Build& build, int stride, const Visit& visit)
{
    const CompilationPtr compilation =
        compile(build, {everyNthFunction(build, qEnvironmentVariableIsSet("GIMLET_TEST_WHOLE") ? 1 : stride)},
                cacheFolder(), {});
    for (const FunctionId id : compilation->catalog.functions().ids()) {
        if (const Function& function = compilation->catalog[id];
            function.emitted && function.record && compilation->covers(id))
            visit(journeyIn(compilation, id));
    }
}

} // namespace gimlet::test
