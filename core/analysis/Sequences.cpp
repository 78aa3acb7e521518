#include "analysis/Sequences.h"

#include <algorithm>
#include <unordered_map>

namespace gimlet {
namespace {

/// An item that occurs more often is only tried against the occurrences nearest to it, so the work stays linear.
constexpr std::ptrdiff_t partnersTried = 128;

/// A common subsequence is a rising run among the partners of each item, when those are listed backwards.
std::vector<AlignedPair> commonItems(const std::vector<Hash>& first, const std::vector<Hash>& second)
{
    const int head = int(std::ranges::mismatch(first, second).in1 - first.begin());
    const int tail =
        int(std::mismatch(first.rbegin(), first.rend() - head, second.rbegin(), second.rend() - head).first -
            first.rbegin());
    const int firstEnd = int(first.size()) - tail;
    const int secondEnd = int(second.size()) - tail;
    std::unordered_map<Hash, std::vector<int>> places;
    for (int index = head; index < secondEnd; ++index)
        places[second[std::size_t(index)]].push_back(index);

    std::vector<int> owners;
    std::vector<int> partners;
    for (int index = head; index < firstEnd; ++index) {
        const std::vector<int>& all = places[first[std::size_t(index)]];
        const auto expected = head + std::int64_t(index - head) * (secondEnd - head) / (firstEnd - head);
        const std::ptrdiff_t middle = std::ranges::lower_bound(all, expected) - all.begin();
        const std::ptrdiff_t last = std::min(std::ssize(all), std::max(middle + partnersTried / 2, partnersTried));
        for (std::ptrdiff_t at = last - 1; at >= 0 && at >= last - partnersTried; --at) {
            owners.push_back(index);
            partners.push_back(all[std::size_t(at)]);
        }
    }
    std::vector<AlignedPair> common;
    for (int index = 0; index < head; ++index)
        common.push_back({index, index});
    for (const std::size_t at : longestRisingRun(partners))
        common.push_back({owners[at], partners[at]});
    for (int index = 0; index < tail; ++index)
        common.push_back({firstEnd + index, secondEnd + index});
    return common;
}

} // namespace

std::vector<std::size_t> longestRisingRun(const std::vector<int>& values)
{
    constexpr std::size_t none = ~std::size_t{0};
    std::vector<std::size_t> tails;
    std::vector<std::size_t> previous(values.size(), none);
    for (std::size_t index = 0; index < values.size(); ++index) {
        const auto slot =
            std::ranges::lower_bound(tails, values[index], {}, [&](std::size_t tail) { return values[tail]; });
        if (slot != tails.begin())
            previous[index] = *(slot - 1);
        if (slot == tails.end())
            tails.push_back(index);
        else
            *slot = index;
    }
    std::vector<std::size_t> run;
    for (std::size_t index = tails.empty() ? none : tails.back(); index != none; index = previous[index])
        run.push_back(index);
    std::ranges::reverse(run);
    return run;
}

std::vector<AlignedPair> align(const std::vector<Hash>& first, const std::vector<Hash>& second)
{
    std::vector<AlignedPair> common = commonItems(first, second);
    common.push_back({int(first.size()), int(second.size())});
    std::vector<AlignedPair> rows;
    AlignedPair next{0, 0};
    for (const AlignedPair& pair : common) {
        for (; next.first < pair.first; ++next.first)
            rows.push_back({next.first, -1});
        for (; next.second < pair.second; ++next.second)
            rows.push_back({-1, next.second});
        rows.push_back({next.first++, next.second++});
    }
    rows.pop_back();
    return rows;
}

} // namespace gimlet
