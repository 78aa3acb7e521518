#pragma once

#include "session/RunSession.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace gimlet {

/// Holds a session on a thread of its own. A `LatestJob` will not do: a child dies with the thread that started it, and
/// a pool lets its idle threads go. Destroying this ends the program, and nothing is delivered afterwards.
class RunThread {
public:
    /// All are called on the thread that made the `RunThread`.
    struct Listener {
        std::function<void(const QByteArray&)> printed;
        std::function<void(bool)> waitsForInput;
        std::function<void(const RunAnswer&)> answered;
    };

    RunThread(CompilationPtr compilation, RunSettings settings, QString cacheFolder, Listener listener);

    /// The one before must have been answered.
    void request(RunRequest request);
    void type(const QByteArray& bytes);
    void pause() { m_wantsPause = true; }

private:
    void serve(RunSession& session, const std::stop_token& stop);
    [[nodiscard]] RunConsole console();
    void deliver(std::function<void()> call);

    Listener m_listener;
    QObject m_context;
    std::mutex m_mutex;
    std::condition_variable_any m_requested;
    std::optional<RunRequest> m_request;
    QByteArray m_typed;
    /// It gathers here while the window is busy, so that a flood is shown in few pieces.
    QByteArray m_printed;
    std::atomic<bool> m_wantsPause = false;
    std::jthread m_thread;
};

} // namespace gimlet
