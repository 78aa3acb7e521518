#pragma once

#include <QWidget>

#include <optional>

namespace gimlet {

/// A widget that paints a list of things itself. To a screen reader it is then a list, with an item for each.
class SpokenList {
public:
    struct Item {
        QString text;
        QString description;
        /// In the widget; empty if it is not drawn.
        QRect bounds;
    };

    SpokenList();
    virtual ~SpokenList() = default;
    SpokenList(const SpokenList&) = delete;
    SpokenList& operator=(const SpokenList&) = delete;

    [[nodiscard]] virtual int spokenCount() const = 0;
    [[nodiscard]] virtual Item spokenItem(int index) const = 0;
    /// The one that the keys move.
    [[nodiscard]] virtual std::optional<int> spokenCurrent() const = 0;
};

/// Has the current item of a `SpokenList` read out, if that has the keyboard.
void announceCurrent(QWidget& list);
/// Has a widget's name read out, wherever the keyboard is.
void announce(QWidget& widget);

} // namespace gimlet
