#include "links/Wording.h"

#include "explain/PassDescription.h"
#include "ir/Symbol.h"
#include "ir/Text.h"
#include "links/FunctionOutline.h"
#include "process/Sentences.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

QString describeOrigin(const Origin& origin, Evidence link)
{
    switch (weaker(origin.evidence(), link)) {
    case Evidence::Exact:
        return Sentences::tr("Exact link: GCC expanded the statement into this insn.");
    case Evidence::Log:
        return Sentences::tr("Linked through a pass's log: split, merged, copied or reloaded.");
    case Evidence::Compiler:
        return Sentences::tr("Made by GCC: %1.").arg(describe(*origin.purpose));
    case Evidence::Location:
        return Sentences::tr("A guess: only the source position agrees.");
    case Evidence::None:
        break;
    }
    return Sentences::tr("No statement is known for this.");
}

} // namespace

QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

QString toHtml(const Prose& prose)
{
    QString html;
    for (const Prose::Run& run : prose.runs())
        html += (run.isCode ? u"<code>%1</code>"_s : u"%1"_s).arg(toQString(run.text).toHtmlEscaped());
    return html;
}

QString describe(const Location& location)
{
    const QString line = toQString(location.file) + u':' + QString::number(location.line);
    return location.column > 0 ? line + u':' + QString::number(location.column) : line;
}

QString describeBriefly(Location location)
{
    location.file.erase(0, location.file.rfind('/') + 1);
    return describe(location);
}

QString shortName(std::string_view function)
{
    return toQString(shortSignature(function));
}

QString describe(Severity severity)
{
    return severity == Severity::Error     ? Sentences::tr("error")
           : severity == Severity::Warning ? Sentences::tr("warning")
                                           : Sentences::tr("note");
}

QString describe(Phase phase)
{
    switch (phase) {
    case Phase::Generic:
        return u"GENERIC"_s;
    case Phase::EarlyGimple:
        return Sentences::tr("GIMPLE, early");
    case Phase::Ipa:
        return u"IPA"_s;
    case Phase::Gimple:
        return u"GIMPLE"_s;
    case Phase::Rtl:
        break;
    }
    return u"RTL"_s;
}

QString describe(Purpose purpose)
{
    switch (purpose) {
    case Purpose::Entry:
        return Sentences::tr("takes over the parameters");
    case Purpose::ReturnValue:
        return Sentences::tr("hands back the result");
    case Purpose::Frame:
        return Sentences::tr("prologue or epilogue");
    case Purpose::PhiCopy:
        return Sentences::tr("a copy for a PHI");
    case Purpose::RegisterCopy:
        return Sentences::tr("a copy between registers");
    case Purpose::Spill:
        return Sentences::tr("saves or restores a register");
    case Purpose::Jump:
        return Sentences::tr("a jump between blocks");
    case Purpose::Nop:
        break;
    }
    return Sentences::tr("a no-op that marks a place");
}

QString describe(const ChangeCounts& counts)
{
    QStringList parts;
    if (counts.added > 0)
        parts << Sentences::tr("%n added", nullptr, counts.added);
    if (counts.modified > 0)
        parts << Sentences::tr("%n changed", nullptr, counts.modified);
    if (counts.removed > 0)
        parts << Sentences::tr("%n removed", nullptr, counts.removed);
    return parts.join(u" · "_s);
}

QString describeChanges(const Matching& matching)
{
    if (!matching.changed())
        return Sentences::tr("No change");
    const QString counts = describe(countChanges(matching));
    return counts.isEmpty() ? Sentences::tr("Only blocks or edges changed") : counts;
}

QString describeChanges(const Step& step)
{
    if (QString counts = describe(step.counts); !counts.isEmpty())
        return counts;
    return step.changed && !step.matching ? Sentences::tr("First form")
                                          : describeChanges(step.matching ? *step.matching : Matching());
}

QString describeFate(const Compilation& compilation, FunctionId id)
{
    const Catalog& catalog = compilation.catalog;
    const Function& function = catalog[id];
    const QString name = toQString(labelOf(catalog, id));
    if (compilation.build.dumps && compilation.assembly->lines.empty())
        return Sentences::tr("The dumps came without their assembly.");
    if (function.emitted)
        return function.record ? QString()
                               : Sentences::tr("GCC wrote %1 directly, without running its passes.").arg(name);
    if (compilation.outcome == Outcome::Crashed)
        return Sentences::tr("GCC crashed before it wrote the assembly.");
    if (function.mergedInto)
        return Sentences::tr("%1 was merged with %2, which is identical.")
            .arg(name, toQString(catalog[*function.mergedInto].signature));
    if (std::ranges::find(catalog.functions(), id, &Function::origin) != catalog.functions().end())
        return Sentences::tr("%1 has no code of its own: GCC replaced it by a clone or a part.").arg(name);
    if (!function.inlinedInto.empty())
        return Sentences::tr("%1 has no code of its own: it was inlined into its callers.").arg(name);
    return Sentences::tr("%1 has no code in this file: nothing here needed it in the end.").arg(name);
}

QString describeFateAsHtml(const Journey& journey, const QString& separator)
{
    const QString fate = describeFate(journey.compilation(), journey.functionId());
    if (fate.isEmpty())
        return {};
    const Catalog& catalog = journey.compilation().catalog;
    QStringList parts{fate.toHtmlEscaped()};
    for (const FunctionId id : catalog.heirsOf(journey.functionId())) {
        parts << uR"(<a href="%1">%2</a>)"_s.arg(toQString(catalog[id].symbol).toHtmlEscaped(),
                                                 toQString(labelOf(catalog, id)).toHtmlEscaped());
    }
    constexpr qsizetype partsThatFit = 14;
    if (parts.size() > partsThatFit)
        parts = parts.first(partsThatFit) << Sentences::tr("and %n more", nullptr, int(parts.size() - partsThatFit));
    return parts.join(separator);
}

QString describePassAsHtml(const PassId& pass)
{
    const std::optional<PassDescription> description = descriptionOf(pass);
    if (!description)
        return {};
    QStringList flags;
    for (const std::string_view flag : description->flags)
        flags << u"<nobr><code>%1</code></nobr>"_s.arg(toQString(flag).toHtmlEscaped());
    return u"<b>%1.</b> %2 %3"_s.arg(toQString(description->title).toHtmlEscaped(), toHtml(description->text),
                                     flags.isEmpty() ? QString()
                                                     : Sentences::tr("Controlled by %1.").arg(flags.join(", "_L1)));
}

QString describeStepAsHtml(const Journey& journey, StepId id, const QStringList& actions)
{
    const Timeline& timeline = journey.timeline();
    const Step& step = timeline[id];
    const QString position =
        Sentences::tr("%1 · %2 of %3").arg(describe(step.phase)).arg(id.value + 1).arg(timeline.steps().size());
    const Snapshot& snapshot = *step.snapshot;
    QStringList facts{(QStringList{describeChanges(step)} + actions).join(u" &nbsp; "_s)};
    if (const QString description = describePassAsHtml(step.pass); !description.isEmpty())
        facts << description;
    if (snapshot.form != Form::Generic) {
        const int code = int(snapshot.code().size());
        const auto blocks =
            std::ranges::count_if(snapshot.blocks, [](const Block& block) { return block.index > exitBlock; });
        const QString size =
            (snapshot.form == Form::Rtl ? Sentences::tr("Insns: %1") : Sentences::tr("Statements: %1")).arg(code);
        facts << (blocks > 0 ? Sentences::tr("%1 · Blocks: %2").arg(size).arg(blocks) : size);
    }
    if (const QString fate = describeFateAsHtml(journey, u" &nbsp; "_s); !fate.isEmpty())
        facts << fate;
    QString paragraphs;
    for (const QString& fact : facts)
        paragraphs += uR"(<p style="margin: 4px 0 0 0">%1</p>)"_s.arg(fact);
    return u"<div><big><b>%1</b></big> &nbsp; %2</div>%3"_s.arg(toQString(step.pass.name).toHtmlEscaped(),
                                                                position.toHtmlEscaped(), paragraphs);
}

Result<StepId> findPass(const Timeline& timeline, const std::string& name)
{
    const std::vector<StepId> steps = timeline.named(name);
    if (steps.size() == 1)
        return steps.front();
    const std::string bare = name.substr(name.find(':') + 1);
    QStringList near;
    for (const Step& step : timeline.steps()) {
        if (steps.empty() ? step.pass.name.starts_with(bare) : step.pass.name == bare)
            near << toQString(step.pass.toString());
    }
    const QString missing = Sentences::tr("No pass %1 visited this function.").arg(toQString(name));
    if (near.isEmpty())
        return Failure{missing};
    const QString problem =
        steps.empty() ? missing : Sentences::tr("Several passes are called %1.").arg(toQString(name));
    return Failure{Sentences::tr("%1 Choose one of: %2.").arg(problem, near.join(", "_L1))};
}

Failure needsSource()
{
    return {Sentences::tr("That takes the source and a compiler, but these are dumps that were made elsewhere.")};
}

QString describeAbsenceOfFunctions(const Compilation& compilation)
{
    if (compilation.build.dumps)
        return Sentences::tr("These dumps name no function.");
    const QString name = QFileInfo(compilation.build.input.path).fileName();
    if (trimmed(compilation.build.source->text().bytes()).empty())
        return Sentences::tr("%1 is empty.").arg(name);
    return Sentences::tr("%1 has no function that GCC compiles. Unused static and inline functions get no code.")
        .arg(name);
}

QString describeFocus(const Links& links, const Focus& focus)
{
    const std::optional<Link<StatementAt>> at = links.statementOf(focus);
    if (!at)
        return {};
    const Journey& journey = links.journey();
    const auto [step, id] = at->target;
    QStringList parts;
    if (const std::optional<Located> located = journey.placeOf(step, id)) {
        parts << describeBriefly(*located->statement->location);
        if (const std::vector<const CallSite*> chain = journey.chainOf(located->call);
            !chain.empty() && chain.back()->location)
            parts << Sentences::tr("inlined with %1 at %2")
                         .arg(shortName(chain.back()->callee), describeBriefly(*chain.back()->location));
    }
    if (journey.timeline()[step].snapshot->form == Form::Rtl)
        parts << describeOrigin(journey.origins().of(step, id), at->evidence);
    else if (parts.isEmpty())
        parts << Sentences::tr("GCC gave this statement no source position.");
    return parts.join(u" · "_s);
}

} // namespace gimlet
