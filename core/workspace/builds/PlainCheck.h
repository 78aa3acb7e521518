#pragma once

#include "builds/CompilerRun.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace gimlet {

using CompilerRunPtr = std::shared_ptr<const CompilerRun>;

/// The plain compile of one build, on a thread of its own. It outlasts a change of function, which needs the same one.
class PlainCheck {
public:
    PlainCheck(QByteArray key, const Toolchain& toolchain, const CompileInput& input);

    [[nodiscard]] const QByteArray& key() const { return m_key; }
    void cancel() { m_thread.request_stop(); }

    /// Null while it runs.
    CompilerRunPtr result();
    /// Null if `stop` came first.
    CompilerRunPtr wait(const std::stop_token& stop);

private:
    QByteArray m_key;
    std::mutex m_mutex;
    std::condition_variable_any m_finished;
    CompilerRunPtr m_result;
    std::jthread m_thread;
};

} // namespace gimlet
