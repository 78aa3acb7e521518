#pragma once

#include "panes/Pane.h"

#include <QScrollArea>

#include <functional>
#include <vector>

namespace gimlet {

/// The first page that a user sees: lists of things to open.
class WelcomePane : public Pane {
    Q_OBJECT

public:
    struct Entry {
        QString title;
        QString detail;
        std::function<void()> open;
    };

    struct Section {
        QString title;
        std::vector<Entry> entries;
    };

    WelcomePane();

    /// The lessons take most of the page, and the other sections stand beside them.
    void setContent(const Section& lessons, const std::vector<Section>& others);
    void perform(EditVerb /*verb*/) override {}

Q_SIGNALS:
    void closed();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QLayout* layOut(const Section& section, int columns);

    QScrollArea* m_scroller = new QScrollArea;
};

} // namespace gimlet
