#include "app/WindowProgram.h"

#include "commands/Commands.h"
#include "commands/Output.h"
#include "menus/Menus.h"
#include "painting/WindowStyle.h"
#include "preferences/Translations.h"
#include "process/WorkFolder.h"
#include "window/MainWindow.h"

#include <QApplication>
#include <QLoggingCategory>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr int settleCheckMs = 10;
constexpr QSize screenshotSize(1680, 980);

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

std::optional<Failure> openInput(const Options& options, MainWindow& window)
{
    Workspace& workspace = window.workspace();
    BuildSettings settings;
    settings.compiler = options.compilerFor({});
    settings.setFlags(options.flagsFor({}));
    workspace.builder.setSettings(settings);
    if (options.input.isEmpty())
        window.files().openExample();
    else if (std::optional<Failure> failure = window.files().opener().open(options))
        return failure;
    else
        window.preferences().addRecentFile(workspace.document.origin());

    if (options.line)
        workspace.source.goToLine(*options.line);
    if (!options.function.isEmpty())
        workspace.builder.showFunction(options.function.toStdString());
    if (!options.pass.isEmpty())
        workspace.navigator.goToPass(options.pass.toStdString());
    if (!options.against.isEmpty())
        workspace.baseline.choosePass(options.against.toStdString());
    if (options.namesOtherBuild())
        workspace.comparer.start(
            {options.withCompiler, options.otherFlags(*workspace.builder.settings().flags()), {}, {}},
            options.pass.isEmpty());
    return std::nullopt;
}

ExitStatus takeScreenshot(MainWindow& window, const QString& file)
{
    if (!window.grab().save(file, "PNG")) {
        printError(u"%1 could not be written."_s.arg(file));
        return ExitStatus::BadInput;
    }
    for (const IrPresenter* pane : {&window.workspace().gimple, &window.workspace().rtl}) {
        if (pane->lacksLayout()) {
            printError(pane->notice());
            return ExitStatus::BadInput;
        }
    }
    const bool compiled = window.workspace().builder.state() == BuildState::UpToDate;
    const bool complains = window.statusLine().needsAttention();
    if (complains)
        printError(window.statusLine().stateText());
    return !compiled ? ExitStatus::BadInput : complains ? ExitStatus::WrongCall : ExitStatus::Done;
}

} // namespace

void paintWithoutDisplay()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt would remark on each thing that a real desktop has.
    QLoggingCategory::setFilterRules(u"default.warning=false"_s);
}

ExitStatus runWindow(const Options& options, int& argc, char** argv, const std::stop_token& stop)
{
    const bool takesPicture = !options.screenshot.isEmpty();
    if (!hasDisplay() && !takesPicture) {
        printError(u"There is no display for the window. Use a command, or --screenshot; see gimlet --help."_s);
        return ExitStatus::WrongCall;
    }
    if (!hasDisplay())
        paintWithoutDisplay();
    const QApplication application(argc, argv);
    QApplication::setStyle(new WindowStyle);
    QApplication::setWindowIcon(QIcon(u":/icons/gimlet.svg"_s));

    // A picture looks the same whatever layout was left behind, and leaves nothing behind itself.
    const Result<WorkFolderPtr> scratch = takesPicture ? WorkFolder::make() : WorkFolderPtr();
    if (!scratch) {
        printError(scratch.failure().message);
        return ExitStatus::BadInput;
    }
    Preferences preferences(*scratch ? (*scratch)->filePath(u"settings"_s) : QString());
    if (takesPicture) {
        preferences.setAppearance(Preferences().appearance());
        preferences.setLanguage(Preferences().language());
    }
    const Translations translations(preferences.language().value_or(QLocale()));
    Workspace workspace(cacheFolder());
    MainWindow window(workspace, preferences);
    addMenus(window);
    if (const std::optional<Failure> failure = openInput(options, window)) {
        printError(failure->message);
        return ExitStatus::BadInput;
    }
    if (QGuiApplication::platformName() == "offscreen"_L1) {
        window.resize(screenshotSize);
        window.resetLayout();
    }
    if (options.input.isEmpty())
        window.classroom().showWelcome();
    window.recover();
    window.show();

    QTimer settleCheck;
    QObject::connect(&settleCheck, &QTimer::timeout, &window, [&, checksPassed = 0]() mutable {
        const bool isStill = std::ranges::none_of(window.findChildren<GraphView*>(), &GraphView::isMoving);
        checksPassed =
            isStill && (options.quick ? workspace.isUpToDate() : workspace.isSettled()) ? checksPassed + 1 : 0;
        // The second check comes after all that the last result had queued.
        if (checksPassed == 2)
            QApplication::exit(int(takeScreenshot(window, options.screenshot)));
    });
    if (takesPicture)
        settleCheck.start(settleCheckMs);
    const std::stop_callback onInterrupt(stop, [&window] {
        QMetaObject::invokeMethod(
            &window, [] { QApplication::exit(int(ExitStatus::BadInput)); }, Qt::QueuedConnection);
    });
    return ExitStatus(QApplication::exec());
}

} // namespace gimlet
