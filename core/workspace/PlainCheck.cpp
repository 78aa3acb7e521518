#include "workspace/PlainCheck.h"

#include "analysis/LocalLabels.h"

#include <unordered_map>

namespace gimlet {
namespace {

/// A function's code with its local labels numbered in the order in which they appear.
std::string canonicalCode(const Assembly& assembly, const AsmFunction& function)
{
    std::string code;
    std::unordered_map<std::string_view, std::size_t> labels;
    for (const AsmLineId id : function.lines) {
        const AsmLine& line = assembly.lines[id];
        if (!line.isProgram())
            continue;
        const auto number = [&](std::string_view label) {
            return std::to_string(labels.emplace(label, labels.size()).first->second);
        };
        code.append(withLabelsReplaced(line.text, number)).append(" #").append(line.pattern).append("\n");
    }
    return code;
}

} // namespace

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

bool hasSameCode(const Assembly& first, const Assembly& second, std::string_view symbol)
{
    const AsmFunction* inFirst = first.findFunction(symbol);
    const AsmFunction* inSecond = second.findFunction(symbol);
    if (!inFirst || !inSecond)
        return !inFirst && !inSecond;
    return canonicalCode(first, *inFirst) == canonicalCode(second, *inSecond);
}

} // namespace gimlet
