#include "session/RunThread.h"

namespace gimlet {

RunThread::RunThread(CompilationPtr compilation, RunSettings settings, QString cacheFolder, Listener listener)
    : m_listener(std::move(listener)),
      m_thread([this, compilation = std::move(compilation), settings = std::move(settings),
                cacheFolder = std::move(cacheFolder)](const std::stop_token& stop) {
          yieldToWindow();
          RunSession session(compilation, settings, console(), cacheFolder, stop);
          serve(session, stop);
      })
{
}

void RunThread::request(RunRequest request)
{
    const std::scoped_lock lock(m_mutex);
    m_wantsPause = false;
    m_request = std::move(request);
    m_requested.notify_one();
}

void RunThread::type(const QByteArray& bytes)
{
    const std::scoped_lock lock(m_mutex);
    m_typed += bytes;
}

void RunThread::deliver(std::function<void()> call)
{
    QMetaObject::invokeMethod(&m_context, std::move(call), Qt::QueuedConnection);
}

RunConsole RunThread::console()
{
    const auto take = [this](QByteArray& bytes) {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(bytes, {});
    };
    return {[this, take](const Child::Printed& printed) {
                const std::scoped_lock lock(m_mutex);
                if (m_printed.isEmpty())
                    deliver([this, take] { m_listener.printed(take(m_printed)); });
                m_printed += printed.output;
            },
            [this](bool waits) { deliver([this, waits] { m_listener.waitsForInput(waits); }); },
            [this, take] { return take(m_typed); }, [this] { return m_wantsPause.exchange(false); }};
}

void RunThread::serve(RunSession& session, const std::stop_token& stop)
{
    for (bool hasEnded = false; !hasEnded;) {
        std::unique_lock lock(m_mutex);
        if (!m_requested.wait(lock, stop, [this] { return m_request.has_value(); }))
            return;
        const RunRequest request = *std::exchange(m_request, std::nullopt);
        lock.unlock();
        const RunAnswer answer = session.perform(request);
        hasEnded = answer.arrival.halt.reason == Halt::Reason::Ended;
        // The listener may destroy this object.
        deliver([answered = m_listener.answered, answer] { answered(answer); });
    }
}

} // namespace gimlet
