// The target of tests/fuzz/run. core-tests gives the same checks a short, seeded run.

#include "fuzz/DumpFuzzer.h"
#include "fuzz/TinyFuzzer.h"

#include <cstdint>
#include <cstdio>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer looks for this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace gimlet::test;
    static const auto check = std::getenv("GIMLET_FUZZ_TINY") ? brokenPromiseOfTiny : brokenPromiseOfDumps;
    if (const std::string broken = check({reinterpret_cast<const char*>(data), size}); !broken.empty()) {
        std::fprintf(stderr, "%s\n", broken.c_str());
        std::abort();
    }
    return 0;
}
