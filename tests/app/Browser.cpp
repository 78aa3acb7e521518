#include "Browser.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

#include <unistd.h>

namespace gimlet::test {
namespace {

constexpr int patienceMs = 60'000;

} // namespace

Browser::Browser()
{
    // Chromium reads its calls from descriptor 3, and answers on 4.
    m_process.setChildProcessModifier([] {
        ::dup2(STDIN_FILENO, 3);
        ::dup2(STDOUT_FILENO, 4);
        ::dup2(STDERR_FILENO, STDOUT_FILENO);
    });
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* folder : {"HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "TMPDIR"})
        environment.insert(folder, m_profile.path());
    m_process.setProcessEnvironment(environment);
    m_process.setStandardErrorFile(m_profile.path("errors"));
    // Its sandbox does not start for root or in a container, and the only page is our own.
    m_process.start("chromium", words("--headless --no-sandbox --disable-gpu --remote-debugging-pipe --no-first-run "
                                      "--disable-background-networking --disable-component-update --no-proxy-server "
                                      "'--host-resolver-rules=MAP * ~NOTFOUND' --window-size=1366,768 about:blank")
                                    << "--user-data-dir=" + m_profile.path("profile"));
    if (!m_process.waitForStarted())
        throw std::runtime_error("these tests need the package chromium");
    const QJsonValue target = call("Target.createTarget", {{"url", "about:blank"}})["targetId"];
    m_session = call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})["sessionId"].toString();
    call("Runtime.enable");
    call("Network.enable");
}

Browser::~Browser()
{
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters)
{
    QJsonObject request{{"id", ++m_lastCall}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty())
        request["sessionId"] = m_session;
    m_process.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
    for (;;) {
        while (!m_received.contains('\0')) {
            if (!m_process.waitForReadyRead(patienceMs))
                throw std::runtime_error("Chromium did not answer: " + m_profile.read("errors").toStdString());
            m_received += m_process.readAll();
        }
        const QByteArray text = m_received.left(m_received.indexOf('\0'));
        m_received.remove(0, text.size() + 1);
        const QJsonDocument message = QJsonDocument::fromJson(text);
        if (message["method"] == "Network.requestWillBeSent")
            requests << message["params"]["request"]["url"].toString();
        if (message["method"] == "Runtime.exceptionThrown")
            exceptions << QString::fromUtf8(text);
        if (message["id"] == m_lastCall && message["error"].isObject())
            throw std::runtime_error(text.toStdString());
        if (message["id"] == m_lastCall)
            return message["result"].toObject();
    }
}

void Browser::open(const QString& file, const QString& isReady)
{
    call("Page.navigate", {{"url", QUrl::fromLocalFile(file).toString()}});
    const QDeadlineTimer deadline(patienceMs);
    while (!evaluate("new Promise(done => setTimeout(() => done(Boolean(" + isReady + ")), 20))").toBool()) {
        if (deadline.hasExpired() || !exceptions.isEmpty())
            throw std::runtime_error("the page did not come up: " + exceptions.join(u'\n').toStdString());
    }
}

QJsonValue Browser::evaluate(const QString& expression)
{
    const QJsonValue answer =
        call("Runtime.evaluate", {{"expression", expression}, {"returnByValue", true}, {"awaitPromise", true}});
    if (answer["exceptionDetails"].isObject())
        throw std::runtime_error((expression + ": " + answer["result"]["description"].toString()).toStdString());
    return answer["result"]["value"];
}

void Browser::click(const QString& expression)
{
    const QJsonValue point = evaluate("{ const element = " + expression + R"(;
        element.scrollIntoView({block: 'center', inline: 'nearest'});
        new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => {
            const box = element.getBoundingClientRect();
            done([box.x + box.width / 2, box.y + box.height / 2]);
        }))) })");
    for (const char* type : {"mouseMoved", "mousePressed", "mouseReleased"})
        call("Input.dispatchMouseEvent", {{"type", type},
                                          {"x", point[0]},
                                          {"y", point[1]},
                                          {"button", type == QLatin1StringView("mouseMoved") ? "none" : "left"},
                                          {"clickCount", 1}});
}

void Browser::press(const QString& key, bool withShift)
{
    constexpr int shift = 8;
    call("Input.dispatchKeyEvent", {{"type", "keyDown"}, {"key", key}, {"modifiers", withShift ? shift : 0}});
}

} // namespace gimlet::test
