#pragma once

#include <compare>
#include <cstddef>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace gimlet {

/// A number that cannot pass for a number of another kind.
template <class Tag>
struct Id {
    int value = 0;

    constexpr Id() = default;
    constexpr explicit Id(int number) : value(number) {}
    constexpr auto operator<=>(const Id&) const = default;
    [[nodiscard]] constexpr Id next() const { return Id(value + 1); }
    [[nodiscard]] constexpr Id previous() const { return Id(value - 1); }
};

/// GCC's own numbers.
using BlockIndex = Id<struct BlockTag>;
using InsnUid = Id<struct InsnTag>;
using DeclUid = Id<struct DeclTag>;

/// Positions in Gimlet's tables.
using StatementId = Id<struct StatementTag>;
using AsmLineId = Id<struct AsmLineTag>;
using FunctionId = Id<struct FunctionTag>;
using StepId = Id<struct StepTag>;

/// `std::optional` in half the room, for what a large function has a million of.
template <class Index>
class OptionalId {
public:
    constexpr OptionalId() = default;
    constexpr OptionalId(std::nullopt_t /*none*/) {}
    constexpr OptionalId(Index id) : m_id(id) {}
    constexpr OptionalId(std::optional<Index> id) : m_id(id.value_or(Index(-1))) {}

    constexpr explicit operator bool() const { return m_id.value >= 0; }
    constexpr Index operator*() const { return m_id; }
    constexpr const Index* operator->() const { return &m_id; }
    // NOLINTNEXTLINE(readability-identifier-naming): as `std::optional` spells it.
    [[nodiscard]] constexpr Index value_or(Index other) const { return *this ? m_id : other; }
    constexpr auto operator<=>(const OptionalId&) const = default;

private:
    Index m_id{-1};
};

using OptionalBlock = OptionalId<BlockIndex>;
using OptionalStatement = OptionalId<StatementId>;

/// The ids from `first` up to, but without, `last`.
template <class Index>
struct IdRange {
    struct Iterator {
        Index id;
        Index operator*() const { return id; }
        void operator++() { id = id.next(); }
        bool operator==(const Iterator&) const = default;
    };

    Index first;
    Index last;

    [[nodiscard]] Iterator begin() const { return {first}; }
    [[nodiscard]] Iterator end() const { return {last}; }
    [[nodiscard]] bool contains(Index id) const { return first <= id && id < last; }
    [[nodiscard]] int size() const { return last.value - first.value; }
};

/// A vector that only one kind of id can index.
template <class Index, class Item>
class Table {
public:
    Table() = default;
    explicit Table(int size) : m_items(static_cast<std::size_t>(size)) {}

    Item& operator[](Index id) { return m_items[static_cast<std::size_t>(id.value)]; }
    const Item& operator[](Index id) const { return m_items[static_cast<std::size_t>(id.value)]; }

    Index add(Item item)
    {
        m_items.push_back(std::move(item));
        return endId().previous();
    }

    void dropSpareRoom() { m_items.shrink_to_fit(); }

    [[nodiscard]] int size() const { return static_cast<int>(m_items.size()); }
    [[nodiscard]] bool empty() const { return m_items.empty(); }
    [[nodiscard]] Index endId() const { return Index(size()); }
    [[nodiscard]] IdRange<Index> ids() const { return {Index(0), endId()}; }
    [[nodiscard]] const Item& back() const { return m_items.back(); }
    [[nodiscard]] auto begin() const { return m_items.begin(); }
    [[nodiscard]] auto end() const { return m_items.end(); }
    auto begin() { return m_items.begin(); }
    auto end() { return m_items.end(); }

private:
    std::vector<Item> m_items;
};

} // namespace gimlet

template <class Tag>
struct std::hash<gimlet::Id<Tag>> {
    std::size_t operator()(gimlet::Id<Tag> id) const noexcept { return static_cast<std::size_t>(id.value); }
};
