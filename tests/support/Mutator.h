#pragma once

#include <random>
#include <string>

namespace gimlet::test {

/// Damages texts as a full disk, a crash, another GCC or a careless hand might. One seed always does the same.
class Mutator {
public:
    explicit Mutator(unsigned seed) : m_random(seed) {}

    std::string damaged(std::string text);
    /// From 0 up to but not including `limit`; 0 if that is 0.
    std::size_t below(std::size_t limit) { return limit == 0 ? 0 : m_random() % limit; }

private:
    void damageLines(std::string& text);
    void replaceNumber(std::string& text);

    std::mt19937 m_random;
};

} // namespace gimlet::test
