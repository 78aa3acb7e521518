#pragma once

#include <QString>

#include <variant>

namespace gimlet {

/// Why something could not be done, as a sentence for the user.
struct Failure {
    QString message;
};

/// A value, or the reason why there is none.
template <class Value>
class Result {
public:
    Result(Value value) : m_state(std::move(value)) {}
    Result(Failure failure) : m_state(std::move(failure)) {}

    explicit operator bool() const { return std::holds_alternative<Value>(m_state); }
    Value& operator*() { return std::get<Value>(m_state); }
    const Value& operator*() const { return std::get<Value>(m_state); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }
    [[nodiscard]] const Failure& failure() const { return std::get<Failure>(m_state); }

private:
    std::variant<Value, Failure> m_state;
};

} // namespace gimlet
