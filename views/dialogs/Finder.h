#pragma once

#include "session/Search.h"

#include <QFrame>
#include <QLineEdit>
#include <QTreeWidget>

namespace gimlet {

/// The Ctrl+K box: type a few letters, and go to a function or a pass or do what an action does.
class Finder : public QFrame {
    Q_OBJECT

public:
    explicit Finder(QWidget& window);

    void open(std::vector<SearchEntry> entries);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showMatches();
    void choose();

    QLineEdit* m_query = new QLineEdit;
    QTreeWidget* m_list = new QTreeWidget;
    std::vector<SearchEntry> m_entries;
    std::vector<const SearchEntry*> m_matches;
};

} // namespace gimlet
