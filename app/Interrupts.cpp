#include "app/Interrupts.h"

#include <csignal>

namespace gimlet {

Interrupts::Interrupts(std::function<void()> onInterrupt)
{
    sigset_t endings;
    sigemptyset(&endings);
    for (const int ending : {SIGINT, SIGTERM, SIGHUP})
        sigaddset(&endings, ending);
    pthread_sigmask(SIG_BLOCK, &endings, nullptr);
    // A reader that leaves early, such as `head`, must not keep us from cleaning up either.
    std::signal(SIGPIPE, SIG_IGN);
    // Past a limit on the size of files, a write then fails as it does on a full disk.
    std::signal(SIGXFSZ, SIG_IGN);

    m_listener = std::jthread([endings, onInterrupt = std::move(onInterrupt)](const std::stop_token& stop) {
        int received = 0;
        sigwait(&endings, &received);
        if (stop.stop_requested())
            return;
        onInterrupt();
        // A second signal means that the user will not wait.
        sigwait(&endings, &received);
        if (!stop.stop_requested())
            std::_Exit(128 + received);
    });
}

Interrupts::~Interrupts()
{
    m_listener.request_stop();
    pthread_kill(m_listener.native_handle(), SIGHUP);
}

} // namespace gimlet
