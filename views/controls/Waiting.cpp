#include "controls/Waiting.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>

namespace gimlet {
namespace {

constexpr int checkMs = 2;
constexpr int longWorkMs = 400;

} // namespace

bool waitUntil(QWidget& window, const QString& label, const std::function<bool()>& isDone)
{
    QEventLoop loop;
    QTimer check;
    QObject::connect(&check, &QTimer::timeout, &loop, [&] {
        if (isDone())
            loop.quit();
    });
    check.start(checkMs);
    QTimer patience;
    QObject::connect(&patience, &QTimer::timeout, &loop, &QEventLoop::quit);
    patience.start(longWorkMs);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    patience.stop();
    if (isDone())
        return true;

    QProgressDialog dialog(&window);
    dialog.setLabelText(label);
    dialog.setRange(0, 0);
    dialog.setWindowModality(Qt::ApplicationModal);
    QObject::connect(&dialog, &QProgressDialog::canceled, &loop, &QEventLoop::quit);
    QObject::connect(&dialog, &QDialog::finished, &loop, &QEventLoop::quit);
    dialog.show();
    loop.exec();
    return isDone();
}

} // namespace gimlet
