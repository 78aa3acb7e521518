#include "window/Opener.h"

#include "bars/NoticeBar.h"
#include "builds/DumpImport.h"
#include "commands/Commands.h"
#include "commands/ExplorationInput.h"
#include "controls/Asking.h"
#include "controls/Waiting.h"
#include "lessons/LessonReader.h"
#include "sharing/OpenedExploration.h"

using namespace Qt::StringLiterals;

namespace gimlet {

Opener::Opener(QMainWindow& window, Workspace& workspace, ExplorationKeeper& keeper, Preferences& preferences)
    : m_window(window), m_document(workspace.document), m_builder(workspace.builder), m_keeper(keeper),
      m_preferences(preferences)
{
    QObject::connect(&m_document, &Document::opened, &window, [this] { delete m_notice; });
}

Result<Opener::Input> Opener::read(const Options& given, const std::stop_token& stop)
{
    const Result<Options> options = withExploration(given, stop);
    if (!options)
        return options.failure();
    Input input{*options, options->project(), {}};
    // A compiler that the user has not agreed to must not be asked anything.
    if (options->exploration && ((*input.project)->knowsCompiler || options->trust))
        input.difference =
            options->exploration->describeDifference(options->compilerFor(*input.project), cacheFolder(), stop);
    return input;
}

std::optional<Failure> Opener::open(const Options& given)
{
    if (namesLesson(given.input))
        return m_openLesson(given);
    if (!namesExploration(given.input) && namesDumps(given.input)) {
        const Result<Build> dumps = findDumps(given.input);
        if (!dumps)
            return dumps.failure();
        leaveProject();
        m_document.openDumps(*dumps);
        return std::nullopt;
    }
    const auto work = [given](const std::stop_token& stop) { return read(given, stop); };
    const Result<Input> input =
        m_window.isVisible() ? waitFor(m_window, tr("Opening…"), work).value_or(Failure{}) : work({});
    if (!input)
        return input.failure();
    if (input->project && *input->project)
        return openWithProject(*input, **input->project);
    // A database that merely lies near the file must not keep it shut.
    if (!input->project && (!given.compileCommands.isEmpty() || !given.screenshot.isEmpty()))
        return input->project.failure();
    if (std::optional<Failure> failure = m_document.open(given.input))
        return failure;
    leaveProject();
    if (!input->project)
        m_notice = new NoticeBar(
            m_window, tr("%1 The file is compiled without its project's flags.").arg(input->project.failure().message));
    return std::nullopt;
}

std::optional<Failure> Opener::openWithProject(const Input& input, const Project& project)
{
    const Options& options = input.options;
    const QStringList items = project.needsConsent();
    if (!options.trust && !options.screenshot.isEmpty() && !items.isEmpty())
        return needsTrust(project.database, items);
    // Another exploration may come under the same name, and the same flag would then load other files.
    const QString key = project.database + (options.exploration ? options.exploration->contentDigest() : QString());
    const bool isAllowed = options.trust || mayUse(key, project);
    if (options.exploration)
        m_document.openSaved(options.exploration);
    else if (std::optional<Failure> failure = m_document.open(project.path, project.folder))
        return failure;
    useSettingsOf(options, isAllowed ? project : project.withoutConsent());
    if (options.exploration)
        m_keeper.show(options);

    if (isAllowed && input.difference.isEmpty())
        return std::nullopt;
    const QString refusal = tr("It is compiled without what you did not allow: %1").arg(items.join(", "_L1));
    auto* notice =
        new NoticeBar(m_window, isAllowed ? input.difference : (input.difference + u' ' + refusal).trimmed());
    m_notice = notice;
    if (!isAllowed) {
        notice->addChoice(tr("Allow"), [this, options, project, key] {
            m_preferences.setConsent(key, project.needsConsent(), true);
            useSettingsOf(options, project);
        });
    }
    return std::nullopt;
}

bool Opener::mayUse(const QString& key, const Project& project)
{
    const QStringList items = project.needsConsent();
    if (const std::optional<bool> known = m_preferences.consent(key, items))
        return *known;
    const QString question =
        tr("%1\n\nAllow it? If not, the file opens without it. The answer is remembered for this project.");
    const bool given = ask(m_window, question.arg(describeConsent(project.database, items)),
                           QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
    m_preferences.setConsent(key, items, given);
    return given;
}

void Opener::useSettingsOf(const Options& options, const Project& project)
{
    BuildSettings settings{options.compilerFor(project)};
    settings.setFlags(options.flagsFor(project));
    m_ownSettings = m_ownSettings.value_or(m_builder.settings());
    m_builder.setSettings(settings);
}

void Opener::leaveProject()
{
    if (const std::optional<BuildSettings> own = std::exchange(m_ownSettings, std::nullopt))
        m_builder.setSettings(*own);
}

} // namespace gimlet
