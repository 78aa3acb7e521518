#pragma once

#include <functional>
#include <thread>

namespace gimlet {

/// Turns Ctrl+C, a closed terminal and `kill` into a call on another thread, so that Gimlet can stop its children
/// and delete its temporary folders. Make it before any other thread.
class Interrupts {
public:
    explicit Interrupts(std::function<void()> onInterrupt);
    ~Interrupts();
    Interrupts(const Interrupts&) = delete;
    Interrupts& operator=(const Interrupts&) = delete;

private:
    std::jthread m_listener;
};

} // namespace gimlet
