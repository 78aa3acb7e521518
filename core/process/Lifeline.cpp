#include "process/Lifeline.h"

#include <csignal>
#include <fcntl.h>
#include <sys/prctl.h>
#include <tuple>
#include <unistd.h>

namespace gimlet {
namespace {

/// Above those that a program gets from its own `open`, so that it prints the same numbers as it does elsewhere.
constexpr int firstInheritedDescriptor = 200;

} // namespace

Lifeline::Lifeline()
{
    std::ignore = ::pipe2(m_ends.data(), O_CLOEXEC);
}

Lifeline::~Lifeline()
{
    ::close(m_ends[1]);
    ::close(m_ends[0]);
}

void Lifeline::tieChild() const
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    std::signal(SIGPIPE, SIG_DFL);

    const int inherited = ::fcntl(m_ends[0], F_DUPFD, firstInheritedDescriptor);
    ::fcntl(inherited, F_SETOWN, -::getpid());
    ::fcntl(inherited, F_SETSIG, SIGKILL);
    ::fcntl(inherited, F_SETFL, O_ASYNC);
    // This still reaches a child that closes what it has inherited, though not its children.
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
}

} // namespace gimlet
