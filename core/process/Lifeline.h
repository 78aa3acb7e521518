#pragma once

#include <array>

namespace gimlet {

/// Has the kernel kill a child's whole process group when this object goes, or when Gimlet dies, however it does.
class Lifeline {
public:
    Lifeline();
    ~Lifeline();
    Lifeline(const Lifeline&) = delete;
    Lifeline& operator=(const Lifeline&) = delete;

    /// For a child that leads a group of its own, between fork and exec. It also undoes what Gimlet did to its signals.
    void tieChild() const;

private:
    /// Of a pipe that nothing is written to. The group inherits the first, and is signalled when the second closes.
    std::array<int, 2> m_ends{-1, -1};
};

} // namespace gimlet
