#include "explain/Prose.h"

#include "ir/Text.h"

#include <algorithm>

namespace gimlet {
namespace {

constexpr std::size_t longestCode = 160;
constexpr std::size_t longestList = 16;

/// 0 unless a `%N` starts at `at`.
std::size_t placeAt(std::string_view own, std::size_t at)
{
    return own[at] == '%' && at + 1 < own.size() && isDigit(own[at + 1]) ? std::size_t(own[at + 1] - '0') : 0;
}

} // namespace

Prose Prose::code(std::string_view text)
{
    std::size_t length = std::min(text.size(), longestCode);
    while (length > 0 && length < text.size() && continuesCharacter(text[length]))
        --length;
    Prose prose;
    prose.append(text.substr(0, length), true);
    prose.append(length < text.size() ? "…" : "", true);
    return prose;
}

Prose Prose::notUnderstood(std::string_view text)
{
    Prose prose = code(text);
    prose.m_isComplete = false;
    return prose;
}

Prose Prose::number(std::size_t number)
{
    return fill(std::to_string(number));
}

Prose Prose::fill(std::string_view own, const std::vector<Prose>& phrases)
{
    Prose prose;
    bool isCode = false;
    for (std::size_t at = 0; at < own.size(); ++at) {
        if (const std::size_t place = placeAt(own, at); place > 0 && place <= phrases.size()) {
            prose += phrases[place - 1];
            ++at;
        } else if (own[at] == '`') {
            isCode = !isCode;
        } else {
            prose.append(own.substr(at, 1), isCode);
        }
    }
    return prose;
}

std::size_t Prose::placesIn(std::string_view own)
{
    std::size_t highest = 0;
    for (std::size_t at = 0; at < own.size(); ++at)
        highest = std::max(highest, placeAt(own, at));
    return highest;
}

void Prose::append(std::string_view text, bool isCode)
{
    if (text.empty())
        return;
    if (m_runs.empty() || m_runs.back().isCode != isCode)
        m_runs.push_back({{}, isCode});
    m_runs.back().text += text;
}

Prose& Prose::operator+=(const Prose& other)
{
    for (const Run& run : other.m_runs)
        append(run.text, run.isCode);
    m_isComplete = m_isComplete && other.m_isComplete;
    return *this;
}

void Prose::addSentence(Prose clause)
{
    if (clause.empty())
        return;
    if (Run& first = clause.m_runs.front(); !first.isCode && first.text.front() >= 'a' && first.text.front() <= 'z')
        first.text.front() += 'A' - 'a';
    const Run& last = clause.m_runs.back();
    append(empty() ? "" : " ", false);
    *this += clause;
    append(last.isCode || !last.text.ends_with('.') ? "." : "", false);
}

std::string Prose::toString() const
{
    std::string text;
    for (const Run& run : m_runs)
        text += run.isCode ? '`' + run.text + '`' : run.text;
    return text;
}

Prose listOf(std::vector<Prose> phrases)
{
    if (phrases.size() > longestList) {
        const std::size_t more = phrases.size() - longestList + 1;
        phrases.resize(longestList);
        phrases.back() = say("%1 more", Prose::number(more));
    }
    Prose list;
    for (std::size_t index = 0; index < phrases.size(); ++index) {
        list += say(index == 0 ? "" : index + 1 == phrases.size() ? " and " : ", ");
        list += phrases[index];
    }
    return list;
}

Prose vectorOf(const std::vector<Prose>& lanes)
{
    const auto isLikeFirst = [&](const Prose& lane) { return lane.toString() == lanes.front().toString(); };
    if (lanes.size() > 1 && std::ranges::all_of(lanes, isLikeFirst))
        return say("a vector of %1 copies of %2", Prose::number(lanes.size()), lanes.front());
    return say("a vector of %1", listOf(lanes));
}

Prose countOf(std::size_t count, std::string_view noun)
{
    return say(count == 1 ? "%1 %2" : "%1 %2s", Prose::number(count), say(noun));
}

} // namespace gimlet
