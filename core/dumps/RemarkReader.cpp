#include "dumps/RemarkReader.h"

#include "dumps/LocationMarks.h"
#include "ir/Text.h"

#include <algorithm>
#include <array>

namespace gimlet {
namespace {

/// `f.c:5:3: missed:  text`. GCC indents the text by how deep in its analysis it is.
struct Message {
    RemarkKind kind = RemarkKind::Note;
    std::string_view place;
    std::string_view text;
    bool isNested = false;
};

std::optional<Message> readMessage(std::string_view line)
{
    static constexpr std::array<std::pair<std::string_view, RemarkKind>, 3> kinds{
        {{": optimized: ", RemarkKind::Optimized}, {": missed: ", RemarkKind::Missed}, {": note: ", RemarkKind::Note}}};
    // IR is indented or opens with a bracket, and its strings could imitate a message.
    if (line.empty() || contains(" \t[(;", line.substr(0, 1)))
        return std::nullopt;
    for (std::size_t at = line.find(": "); at != std::string_view::npos; at = line.find(": ", at + 1)) {
        for (const auto& [word, kind] : kinds) {
            std::string_view text = line.substr(at);
            if (at > 0 && isDigit(line[at - 1]) && skip(text, word) && !contains(line.substr(0, at), "\""))
                return Message{kind, line.substr(0, at), trimmed(text), text.starts_with(' ')};
        }
    }
    return std::nullopt;
}

Remark remarkOf(const Message& message)
{
    return {message.kind, parseLocation(message.place), std::string(message.text), {}};
}

bool isCommentary(std::string_view text)
{
    return text.empty() || text.starts_with("*****") || text.ends_with(" loops in function.") ||
           text.starts_with("statement clobbers memory") || text.starts_with("splitting region");
}

/// GCC tries a loop with one vector size after another, and reports the last failure, which is often only that the
/// smallest vectors do not exist. The attempt that decided is the one that reached the cost model, or else the first.
class LoopAnalysis {
public:
    void add(const Message& message)
    {
        if (message.text.starts_with("***** Re-trying analysis"))
            m_attempts.emplace_back();
        else if (message.kind == RemarkKind::Missed && !contains(message.text, "misalignment"))
            m_attempts.back().push_back(message.text);
    }

    [[nodiscard]] Remark explain(const Message& failure) const
    {
        const auto costed = std::ranges::find_if(m_attempts, [](const Attempt& attempt) {
            return !attempt.empty() && attempt.back().starts_with("Loop costings");
        });
        const Attempt& attempt = costed == m_attempts.end() ? m_attempts.front() : *costed;
        Remark remark = remarkOf(failure);
        const std::string_view reason = reasonOf(attempt, costed != m_attempts.end());
        if (!reason.empty())
            remark.text += ": " + worded(reason);
        // What comes long before the reason is about things that GCC then found a way around.
        auto detail = std::ranges::find(attempt, reason);
        if (detail != attempt.begin() && costed == m_attempts.end())
            --detail;
        for (; detail != attempt.end(); ++detail) {
            if (*detail != reason && !detail->starts_with("bad ") && !detail->starts_with("Loop costings"))
                remark.details.emplace_back(*detail);
        }
        return remark;
    }

private:
    using Attempt = std::vector<std::string_view>;

    static std::string_view reasonOf(const Attempt& attempt, bool isCosted)
    {
        for (const std::string_view start : {"cost model:", "not vectorized"}) {
            const auto found = std::find_if(attempt.rbegin(), attempt.rend(),
                                            [&](std::string_view text) { return text.starts_with(start); });
            if (found != attempt.rend() && isCosted == (start == "cost model:"))
                return *found;
        }
        // These only sum up the line before them.
        const auto last = std::find_if(attempt.rbegin(), attempt.rend(), [](std::string_view text) {
            return !text.starts_with("Loop costings") && !text.starts_with("bad ");
        });
        return last == attempt.rend() ? std::string_view() : *last;
    }

    static std::string worded(std::string_view reason)
    {
        if (skip(reason, "not vectorized"))
            reason = trimmedLeft(reason.substr(std::min<std::size_t>(1, reason.size())));
        const bool isVeryCheap =
            reason == "some scalar iterations would need to be peeled" || reason == "would need a runtime alias check";
        return std::string(reason) + (isVeryCheap ? ", which the very-cheap cost model rules out" : "");
    }

    std::vector<Attempt> m_attempts{1};
};

/// `small/1` is `small`.
std::string withoutNodeNumbers(std::string_view text)
{
    std::string result;
    while (!text.empty()) {
        result += takeUntil(text, '/');
        if (!text.empty() && !takeNumber(text))
            result += '/';
    }
    return result;
}

} // namespace

std::vector<Remark> readRemarks(std::string_view log)
{
    std::vector<Remark> remarks;
    LoopAnalysis loop;
    // After a failure GCC repeats its last attempt's reason, which the verdict has replaced.
    bool followsFailure = false;
    while (!log.empty()) {
        const std::string_view line = takeUntil(log, '\n');
        if (line.starts_with("Analyzing loop at "))
            loop = {};
        const std::optional<Message> message = readMessage(line);
        if (!message)
            continue;
        const bool isFailure = message->text == "couldn't vectorize loop";
        if (isFailure)
            remarks.push_back(loop.explain(*message));
        else if (message->isNested || isCommentary(message->text))
            loop.add(*message);
        else if (!followsFailure || message->kind != RemarkKind::Missed)
            remarks.push_back(remarkOf(*message));
        followsFailure = isFailure;
    }
    return remarks;
}

std::vector<Remark> readInlinerRemarks(std::string_view log)
{
    std::vector<Remark> remarks;
    while (!log.empty()) {
        if (const std::optional<Message> message = readMessage(takeUntil(log, '\n'));
            message && message->kind != RemarkKind::Note) {
            remarks.push_back(remarkOf(*message));
            remarks.back().text = withoutNodeNumbers(message->text);
        }
    }
    return remarks;
}

} // namespace gimlet
