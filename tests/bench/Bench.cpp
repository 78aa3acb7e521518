#include "bench/Bench.h"
#include "menus/Menus.h"

#include <QAbstractEventDispatcher>
#include <QApplication>

namespace gimlet::bench {
namespace {

void waitUntil(const std::function<bool()>& condition)
{
    // Only a real event loop deletes what Qt has put off deleting.
    QEventLoop loop;
    const auto check = [&] {
        if (condition())
            QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
    };
    QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock, &loop, check);
    QTimer pulse;
    pulse.start(50);
    loop.exec();
}

} // namespace

Bench::Bench(const Input& input)
{
    addMenus(window);
    BuildSettings settings;
    settings.moreFlags = input.flags;
    workspace.builder.setSettings(settings);
    workspace.builder.setTypingPause({});
    window.resize(1680, 980);
    window.resetLayout();
    window.show();
    waitFor(50);
    window.files().open(input.path);
}

void Bench::waitForPanes()
{
    waitUntil([this] { return workspace.isUpToDate(); });
    if (workspace.builder.hasProblem())
        throw std::runtime_error(workspace.builder.statusText().toStdString());
}

void Bench::waitUntilSettled()
{
    waitUntil([this] { return workspace.isSettled(); });
}

void Bench::waitForQuiet()
{
    waitUntil([this] { return workspace.isSettled() && !workspace.builder.isPreparing(); });
}

void Bench::waitFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void Bench::show(const std::string& symbol)
{
    workspace.navigator.showFunction(symbol);
    waitForQuiet();
}

void Bench::edit()
{
    window.panes().source->editor().insertPlainText(QString("/*%1*/").arg(++m_edits));
}

std::vector<std::pair<std::string, int>> Bench::functions() const
{
    const Compilation& compilation = *workspace.builder.compilation();
    std::vector<std::pair<std::string, int>> found;
    for (const Function& function : compilation.catalog.functions()) {
        if (function.emitted && !function.fromHeader && function.record)
            found.emplace_back(function.symbol, compilation.assembly->findFunction(function.symbol)->lines.size());
    }
    return found;
}

std::vector<std::pair<std::string, int>> Bench::largestFirst() const
{
    auto all = functions();
    std::ranges::stable_sort(all, std::greater(), &std::pair<std::string, int>::second);
    return all;
}

} // namespace gimlet::bench
