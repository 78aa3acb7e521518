#include "lessons/LessonCheck.h"

#include "builds/Explorer.h"
#include "lessons/Requirements.h"
#include "lessons/SceneLines.h"
#include "process/Sentences.h"
#include "session/Document.h"

namespace gimlet {
namespace {

void checkPage(const Lesson& lesson, const Page& page, Explorer& explorer, const std::stop_token& stop,
               LessonVerdict& verdict)
{
    const Result<LinksPtr> links = compileScene(page.scene, explorer, stop);
    if (!links) {
        verdict.faults.push_back({page.line, links.failure().message, {}});
        return;
    }
    if (const std::optional<Toolchain>& toolchain = (*links)->journey().compilation().toolchain)
        verdict.warnings << describeMismatch(lesson, page.scene, *toolchain);
    const SceneLines shown(page.scene, *links);
    if (const Result<Focus> focus = shown.focus(); !focus) {
        verdict.faults.push_back({page.line, focus.failure().message, {}});
        return;
    }
    for (const Claim& claim : page.claims) {
        const Result<QStringList> lines = shown.of(claim.excerpt, explorer, stop);
        if (!lines)
            verdict.faults.push_back({claim.line, lines.failure().message, {}});
        else if (!claim.holdsFor(*lines))
            verdict.faults.push_back({claim.line, Sentences::tr("This does not hold: %1").arg(claim.text), *lines});
        else
            ++verdict.claimsThatHold;
    }
}

} // namespace

Result<LinksPtr> compileScene(const Scene& scene, Explorer& explorer, const std::stop_token& stop)
{
    const Result<QString> compiler = compilerOf(scene);
    if (!compiler)
        return compiler.failure();
    Document document;
    document.openScratch(scene.program.name, scene.program.text);
    document.setFlags(flagsOf(scene));
    const FunctionQuery query{scene.function.toStdString(), {}, {}};
    const Exploration found = explorer.check(
        explorer.explore({*compiler, document.input(), document.source()}, query, Check::Follows, stop), query, stop);
    if (found.compilation->outcome != Outcome::Compiled)
        return Failure{found.compilation->failure};
    if (!found.journey)
        return Failure{scene.function.isEmpty()
                           ? Sentences::tr("GCC compiled no function of this program.")
                           : Sentences::tr("%1 names no function of the program, or several.").arg(scene.function)};
    return std::make_shared<const Links>(found.journey);
}

LessonVerdict checkLesson(const Lesson& lesson, Explorer& explorer, const std::stop_token& stop)
{
    LessonVerdict verdict;
    for (const Page& page : lesson.pages)
        checkPage(lesson, page, explorer, stop, verdict);
    verdict.warnings.removeAll(QString());
    verdict.warnings.removeDuplicates();
    return verdict;
}

} // namespace gimlet
