#pragma once

#include <QToolBar>

namespace gimlet {

/// Something to know about all that the window shows. It deletes itself when it is dismissed.
class NoticeBar : public QToolBar {
    Q_OBJECT

public:
    explicit NoticeBar(const QString& notice);
};

} // namespace gimlet
