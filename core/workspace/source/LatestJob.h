#pragma once

#include <QObject>
#include <QThreadPool>

#include <stop_token>

namespace gimlet {

/// Lowers the priority of the calling thread, and so of the children that it starts.
void yieldToWindow();

/// Runs work off the window's thread. The latest request wins: starting one stops the one before, whose result is
/// never delivered. Declare it after all that its work refers to, since destroying it waits for the work.
class LatestJob {
public:
    LatestJob() { m_pool.setMaxThreadCount(1); }
    ~LatestJob() { cancelAndWait(); }
    LatestJob(const LatestJob&) = delete;
    LatestJob& operator=(const LatestJob&) = delete;

    /// `work(stop)` runs on another thread and must read nothing that can change. `deliver(result)` runs on this one.
    template <class Work, class Deliver>
    void start(Work work, Deliver deliver)
    {
        cancel();
        m_running = true;
        m_pool.start([this, work = std::move(work), deliver = std::move(deliver), stop = m_stop.get_token()] {
            if (stop.stop_requested())
                return;
            yieldToWindow();
            auto finish = [this, deliver, stop, result = work(stop)]() mutable {
                if (stop.stop_requested())
                    return;
                m_running = false;
                deliver(std::move(result));
            };
            if (!stop.stop_requested())
                QMetaObject::invokeMethod(&m_context, std::move(finish), Qt::QueuedConnection);
        });
    }

    void cancel()
    {
        m_stop.request_stop();
        m_stop = std::stop_source();
        m_running = false;
    }

    void cancelAndWait()
    {
        cancel();
        m_pool.waitForDone();
    }

    [[nodiscard]] bool isRunning() const { return m_running; }

private:
    QObject m_context;
    QThreadPool m_pool;
    std::stop_source m_stop;
    bool m_running = false;
};

/// Lets go of a large value on another thread: freeing a compilation deletes hundreds of files.
template <class Value>
void releaseInBackground(Value value)
{
    if constexpr (std::is_constructible_v<bool, Value>) {
        if (!value)
            return;
    }
    auto holder = std::make_shared<std::optional<Value>>(std::move(value));
    QThreadPool::globalInstance()->start([holder] {
        yieldToWindow();
        holder->reset();
    });
}

} // namespace gimlet
