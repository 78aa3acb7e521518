#include "source/LatestJob.h"

#include <sys/resource.h>
#include <unistd.h>

namespace gimlet {

void yieldToWindow()
{
    constexpr int niceness = 5;
    ::setpriority(PRIO_PROCESS, id_t(::gettid()), niceness);
}

} // namespace gimlet
