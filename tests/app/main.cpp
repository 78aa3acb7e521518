#include "painting/WindowStyle.h"
#include "preferences/Translations.h"

#include <QApplication>

#include <gtest/gtest.h>

int main(int argc, char** argv)
{
    testing::InitGoogleTest(&argc, argv);
    // Set GIMLET_TEST_PLATFORM=xcb to watch the tests on a display.
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("GIMLET_TEST_PLATFORM", "offscreen").toUtf8());
    const QApplication application(argc, argv);
    QApplication::setStyle(new gimlet::WindowStyle);
    const gimlet::Translations plurals(QLocale::English);
    return RUN_ALL_TESTS();
}
