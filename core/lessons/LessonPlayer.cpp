#include "lessons/LessonPlayer.h"

#include "lessons/Requirements.h"
#include "lessons/SceneLines.h"
#include "presenters/Workspace.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

using namespace Qt::StringLiterals;

namespace gimlet {

LessonPlayer::LessonPlayer(Workspace& workspace, std::function<bool()> mayDropText)
    : m_workspace(workspace), m_mayDropText(std::move(mayDropText))
{
    connect(&workspace.document, &Document::opened, this, [this] {
        if (!m_isOpeningProgram)
            close();
    });
    connect(&workspace.builder, &Builder::runFinished, this, &LessonPlayer::selectWhenReady);
    connect(&workspace.builder, &Builder::stateChanged, this, &LessonPlayer::noticeChanged);
}

void LessonPlayer::open(Lesson lesson)
{
    if (!m_lesson)
        m_ownSettings = m_workspace.builder.settings();
    m_page = m_lesson && m_lesson->path == lesson.path ? std::min(m_page, lesson.pages.size() - 1) : 0;
    m_lesson = std::move(lesson);
    m_predictions.clear();
    openProgram(page()->scene.program);
    showPage();
}

void LessonPlayer::close()
{
    if (!std::exchange(m_lesson, std::nullopt))
        return;
    m_awaitsLinks = false;
    m_workspace.builder.setSettings(m_ownSettings);
    m_workspace.baseline.chooseStep({});
    m_workspace.baseline.setShown(false);
    m_workspace.annotator.setWithheld(false);
    Q_EMIT pageChanged();
}

PaneColumns LessonPlayer::panes() const
{
    return m_missingCompiler.isEmpty() ? page()->scene.panes : Scene().panes;
}

std::optional<std::size_t> LessonPlayer::prediction() const
{
    const auto found = m_predictions.find(page()->step);
    return found == m_predictions.end() ? std::nullopt : std::optional(found->second);
}

bool LessonPlayer::canTurn(int direction) const
{
    return m_lesson && (direction < 0 ? m_page > 0 : m_page + 1 < m_lesson->pages.size());
}

void LessonPlayer::turn(int direction)
{
    if (canTurn(direction))
        goTo(direction < 0 ? m_page - 1 : m_page + 1);
}

void LessonPlayer::goToStep(int step)
{
    if (m_lesson && step >= 0 && step <= m_lesson->stepCount())
        goTo(std::size_t(std::ranges::find(m_lesson->pages, step, &Page::step) - m_lesson->pages.begin()));
}

void LessonPlayer::predict(std::size_t choice)
{
    if (!isAsking() || choice >= page()->choices.size())
        return;
    m_predictions[page()->step] = choice;
    turn(1);
}

/// Edits to the program stay from page to page, until a page has another program.
void LessonPlayer::goTo(std::size_t index)
{
    if (!m_lesson)
        return;
    if (const LessonProgram& program = m_lesson->pages[index].scene.program; program != page()->scene.program) {
        if (!m_mayDropText())
            return;
        openProgram(program);
    }
    m_page = index;
    if (isAsking())
        m_predictions.erase(page()->step);
    showPage();
}

void LessonPlayer::restorePage()
{
    if (!m_lesson || (isProgramEdited() && !m_mayDropText()))
        return;
    if (isProgramEdited())
        openProgram(page()->scene.program);
    showPage();
}

void LessonPlayer::openProgram(const LessonProgram& program)
{
    const QScopedValueRollback opening(m_isOpeningProgram, true);
    m_workspace.document.openScratch(program.name, program.text);
}

void LessonPlayer::showPage()
{
    const Scene& scene = page()->scene;
    const Result<QString> compiler = compilerOf(scene);
    m_missingCompiler = compiler ? QString() : compiler.failure().message;
    m_pageSettings = {};
    if (compiler) {
        m_pageSettings.compiler = *compiler;
        m_pageSettings.setFlags(flagsOf(scene));
    }
    m_selectionFailure.clear();
    const auto hasRemarks = [](const QStringList& column) { return column.contains("remarks"_L1); };
    m_workspace.annotator.setWithheld(!scene.emphasis.showsNotes && std::ranges::none_of(scene.panes, hasRemarks));
    m_workspace.comparer.stop();
    m_workspace.navigator.select({}, Navigator::Move::Step);
    m_workspace.builder.setSettings(m_pageSettings);
    if (!scene.function.isEmpty())
        m_workspace.navigator.showFunction(scene.function.toStdString());
    m_workspace.baseline.choosePass(scene.emphasis.against.toStdString());
    m_workspace.baseline.setShown(scene.emphasis.showsChanges || !scene.emphasis.against.isEmpty());
    m_workspace.navigator.goToPass(scene.pass.toStdString());
    for (const auto& [presenter, style] :
         {std::pair(&m_workspace.gimple, scene.gimple), {&m_workspace.rtl, scene.rtl}}) {
        presenter->setPinned(false);
        presenter->setStyle(style);
    }
    m_workspace.stages.setStage(scene.stage);
    m_workspace.frontEnd.setStep(scene.frontEnd);
    m_workspace.assembly.setOptions({.directives = scene.showsDirectives});
    m_awaitsLinks = m_missingCompiler.isEmpty();
    Q_EMIT pageChanged();
    selectWhenReady();
}

void LessonPlayer::selectWhenReady()
{
    const LinksPtr& links = m_workspace.navigator.links();
    if (m_awaitsLinks && links && !m_workspace.builder.isBusy() && !m_workspace.builder.isStale()) {
        m_awaitsLinks = false;
        const Result<Focus> focus = SceneLines(page()->scene, links).focus();
        m_selectionFailure = focus ? QString() : focus.failure().message;
        m_workspace.navigator.select(focus ? *focus : Focus(), Navigator::Move::Step,
                                     page()->scene.emphasis.markedName);
    }
    Q_EMIT noticeChanged();
}

bool LessonPlayer::isProgramEdited() const
{
    return m_workspace.document.source()->text().bytes() != page()->scene.program.text.toStdString();
}

bool LessonPlayer::hasStrayed() const
{
    return m_lesson && (isProgramEdited() || m_workspace.builder.settings() != m_pageSettings);
}

QString LessonPlayer::notice() const
{
    if (!m_lesson)
        return {};
    if (!m_missingCompiler.isEmpty())
        return m_missingCompiler;
    if (hasStrayed())
        return tr("You have changed the program or how it is compiled, so the panes may differ from the text.");
    const Builder& builder = m_workspace.builder;
    if (builder.hasProblem())
        return builder.statusText();
    const CompilationPtr& run = builder.compilation();
    const QString mismatch = run && run->toolchain && !builder.isStale()
                                 ? describeMismatch(*m_lesson, page()->scene, *run->toolchain)
                                 : QString();
    return u"%1 %2"_s.arg(mismatch, m_selectionFailure).trimmed();
}

} // namespace gimlet
