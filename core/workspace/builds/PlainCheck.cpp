#include "builds/PlainCheck.h"

namespace gimlet {

PlainCheck::PlainCheck(QByteArray key, const Toolchain& toolchain, const CompileInput& input)
    : m_key(std::move(key)), m_thread([this, toolchain, input](const std::stop_token& stop) {
          auto result = std::make_shared<const CompilerRun>(compilePlainly(toolchain, input, stop));
          const std::scoped_lock lock(m_mutex);
          m_result = std::move(result);
          m_finished.notify_all();
      })
{
}

CompilerRunPtr PlainCheck::result()
{
    const std::scoped_lock lock(m_mutex);
    return m_result;
}

CompilerRunPtr PlainCheck::wait(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    m_finished.wait(lock, stop, [this] { return m_result != nullptr; });
    return m_result;
}

} // namespace gimlet
