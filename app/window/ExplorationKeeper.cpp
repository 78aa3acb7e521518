#include "window/ExplorationKeeper.h"

#include "exports/Inputs.h"
#include "panes/Arrangement.h"

#include "controls/Waiting.h"
#include "sharing/OpenedExploration.h"
#include "sharing/Packing.h"
#include "source/SourceFile.h"

#include <QStatusBar>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr int messageMs = 8000;

} // namespace

ExplorationKeeper::ExplorationKeeper(QMainWindow& window, Workspace& workspace, const Panes& panes)
    : m_window(window), m_workspace(workspace), m_panes(panes),
      m_restorer(workspace.document, workspace.builder, workspace.navigator, workspace.baseline)
{
}

void ExplorationKeeper::show(const Options& options)
{
    const OpenedExploration& exploration = *options.exploration;
    SavedView view = exploration.saved.view;
    if (options.line)
        view = {.pass = view.pass, .showsChanges = view.showsChanges, .against = view.against, .layout = view.layout};
    m_restorer.restore(view);

    // From the command line it is opened before the window has its size.
    const auto layOut = [this, layout = view.layout] {
        m_panes.resetLayout();
        arrange(m_window, m_panes.all(), layout);
    };
    if (!view.layout.isEmpty())
        QMetaObject::invokeMethod(&m_restorer, layOut, Qt::QueuedConnection);
}

std::optional<Failure> ExplorationKeeper::save(const QString& path)
{
    Builder& builder = m_workspace.builder;
    const Result<Build> build = builder.presentBuild();
    if (!build)
        return build.failure();
    SavedView view = m_restorer.presentView();
    view.layout = layoutOf(m_window, m_panes.all());
    const QStringList inputs = (builder.lastRun() ? inputsOf(*builder.lastRun()) : QStringList())
                               << m_workspace.document.absolutePath();
    const auto work = [build = *build, cache = builder.explorer().cacheFolder()](const std::stop_token& stop) {
        return pack(build, cache, stop);
    };
    const std::optional<Result<PackedBuild>> packed = waitFor(m_window, tr("Saving the exploration…"), work);
    if (!packed || !*packed)
        return packed ? packed->failure() : Failure{};
    const Result<QByteArray> bytes = encode({**packed, view});
    if (std::optional<Failure> failure = bytes ? writeOutputFile(path, *bytes, inputs) : bytes.failure())
        return failure;

    m_workspace.document.markKept(*build->source, path);
    m_window.statusBar()->showMessage(
        tr("Saved %1, with the source and %n of your header(s).", nullptr, int((*packed)->headers.size()))
            .arg(QFileInfo(path).fileName()),
        messageMs);
    return std::nullopt;
}

} // namespace gimlet
