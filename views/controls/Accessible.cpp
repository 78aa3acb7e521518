#include "controls/Accessible.h"

#include "controls/ElidedLabel.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace gimlet {
namespace {

/// It stands for a place in the list, and asks each time what is there now.
class AccessibleItem : public QAccessibleInterface {
public:
    AccessibleItem(QWidget* widget, int index) : m_widget(widget), m_index(index) {}

    [[nodiscard]] bool isValid() const override { return list() && m_index < list()->spokenCount(); }
    [[nodiscard]] QObject* object() const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* parent() const override
    {
        return QAccessible::queryAccessibleInterface(m_widget);
    }
    [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    [[nodiscard]] int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    [[nodiscard]] QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    [[nodiscard]] QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name          ? item().text
               : kind == QAccessible::Description ? item().description
                                                  : QString();
    }

    [[nodiscard]] QRect rect() const override
    {
        return isValid() ? item().bounds.translated(m_widget->mapToGlobal(QPoint())) : QRect();
    }

    [[nodiscard]] QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = state.selectable = true;
        state.selected = isValid() && list()->spokenCurrent() == m_index;
        state.focused = state.selected && m_widget->hasFocus();
        state.offscreen = !isValid() || !item().bounds.intersects(m_widget->rect());
        return state;
    }

    [[nodiscard]] int index() const { return m_index; }

private:
    [[nodiscard]] const SpokenList* list() const { return dynamic_cast<const SpokenList*>(m_widget.get()); }
    [[nodiscard]] SpokenList::Item item() const { return isValid() ? list()->spokenItem(m_index) : SpokenList::Item(); }

    QPointer<QWidget> m_widget;
    int m_index;
};

class AccessibleList : public QAccessibleWidget {
public:
    explicit AccessibleList(QWidget* widget) : QAccessibleWidget(widget, QAccessible::List) {}
    ~AccessibleList() override
    {
        for (const QAccessible::Id id : std::as_const(m_items))
            QAccessible::deleteAccessibleInterface(id);
    }
    AccessibleList(const AccessibleList&) = delete;
    AccessibleList& operator=(const AccessibleList&) = delete;

    [[nodiscard]] int childCount() const override { return list() ? list()->spokenCount() : 0; }

    [[nodiscard]] QAccessibleInterface* child(int index) const override
    {
        if (index < 0 || index >= childCount())
            return nullptr;
        if (!m_items.contains(index))
            m_items[index] = QAccessible::registerAccessibleInterface(new AccessibleItem(widget(), index));
        return QAccessible::accessibleInterface(m_items[index]);
    }

    int indexOfChild(const QAccessibleInterface* child) const override
    {
        const auto* item = dynamic_cast<const AccessibleItem*>(child);
        return item ? item->index() : -1;
    }

    [[nodiscard]] QAccessibleInterface* focusChild() const override
    {
        return list() && widget()->hasFocus() ? child(list()->spokenCurrent().value_or(-1)) : nullptr;
    }

private:
    [[nodiscard]] const SpokenList* list() const { return dynamic_cast<const SpokenList*>(object()); }

    mutable QHash<int, QAccessible::Id> m_items;
};

QAccessibleInterface* interfaceFor(const QString& /*className*/, QObject* object)
{
    auto* widget = qobject_cast<QWidget*>(object);
    if (dynamic_cast<SpokenList*>(widget))
        return new AccessibleList(widget);
    return dynamic_cast<ElidedLabel*>(widget) ? new QAccessibleWidget(widget, QAccessible::StaticText) : nullptr;
}

} // namespace

SpokenList::SpokenList()
{
    // Qt ignores a factory that it has already.
    QAccessible::installFactory(interfaceFor);
}

void announceCurrent(QWidget& list)
{
    const QAccessibleInterface* whole =
        QAccessible::isActive() ? QAccessible::queryAccessibleInterface(&list) : nullptr;
    if (QAccessibleInterface* item = whole ? whole->focusChild() : nullptr) {
        QAccessibleEvent event(item, QAccessible::Focus);
        QAccessible::updateAccessibility(&event);
    }
}

void announce(QWidget& widget)
{
    QAccessibleEvent event(&widget, QAccessible::Alert);
    QAccessible::updateAccessibility(&event);
}

} // namespace gimlet
