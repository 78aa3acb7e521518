#pragma once

#include "support/Support.h"

#include <QJsonObject>
#include <QProcess>

namespace gimlet::test {

/// A page in headless Chromium, driven through the DevTools protocol on a pair of pipes.
class Browser {
public:
    Browser();
    ~Browser();

    /// Returns once the expression `isReady` holds.
    void open(const QString& file, const QString& isReady);
    QJsonObject call(const QString& method, const QJsonObject& parameters = {});
    /// Throws what the script throws.
    QJsonValue evaluate(const QString& expression);
    /// With the real mouse, on the middle of the element that `expression` gives.
    void click(const QString& expression);
    void press(const QString& key, bool withShift = false);

    /// Every address that the page asked for, and every exception that it did not catch.
    QStringList requests;
    QStringList exceptions;

private:
    Scratch m_profile;
    QProcess m_process;
    QByteArray m_received;
    QString m_session;
    int m_lastCall = 0;
};

} // namespace gimlet::test
