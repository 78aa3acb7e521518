#include "builds/Explorer.h"
#include "commands/Commands.h"
#include "commands/Json.h"
#include "exports/Inputs.h"
#include "exports/Printable.h"
#include "exports/SourceListing.h"
#include "links/Wording.h"
#include "listings/AssemblyListing.h"
#include "listings/HistoryListing.h"
#include "listings/LogListing.h"
#include "listings/RemarkListing.h"
#include "painting/Picture.h"
#include "sharing/OpenedExploration.h"
#include "sharing/Packing.h"
#include "source/SourceFile.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

class Exporter {
public:
    Exporter(const Subject& subject, std::optional<StepId> step, std::optional<StepId> against)
        : m_subject(subject), m_options(subject.options.exporting),
          m_links(std::make_shared<const Links>(subject.journey)), m_timeline(subject.journey->timeline()),
          m_step(step), m_against(against)
    {
        const OpenedExplorationPtr& exploration = subject.options.exploration;
        if (exploration)
            m_saved = exploration->saved.view;
        if (subject.options.line)
            m_focus = subject.journey->source().text().codeOfLine(*subject.options.line);
        else if (m_saved.function.toStdString() == subject.journey->function().symbol)
            m_focus = focusOf(m_saved.selection, *m_links);
    }

    [[nodiscard]] Result<QByteArray> make(Format format) const
    {
        if (format == Format::Exploration)
            return exploration();
        if (format == Format::Handout)
            return handoutOf(m_links, {cursor().value_or(StepId()), m_focus}, handoutColours(), m_subject.stop);
        Result<Sheet> sheet = this->sheet();
        if (!sheet)
            return sheet.failure();
        sheet->heading += u" · "_s + describeBuild(*m_subject.journey);
        const Theme& theme = Theme::of(paletteFor(m_options.isDark ? Appearance::Dark : Appearance::Light));
        return pictureOf(*sheet, format, theme, m_subject.stop);
    }

private:
    using Pane = ExportOptions::Pane;

    [[nodiscard]] std::optional<StepId> cursor() const { return m_step ? m_step : m_timeline.lastGimple(); }
    [[nodiscard]] bool showsChanges() const { return m_options.showsChanges || m_against || m_saved.showsChanges; }
    [[nodiscard]] QString nameOf(std::optional<StepId> step) const
    {
        return step ? toQString(m_timeline[*step].pass.toString()) : QString();
    }

    [[nodiscard]] Result<QByteArray> exploration() const
    {
        const Result<PackedBuild> build =
            pack(m_subject.compilation->build, m_subject.explorer.cacheFolder(), m_subject.stop);
        if (!build)
            return build.failure();
        return encode({*build,
                       {toQString(m_subject.journey->function().symbol), nameOf(cursor()),
                        savedSelectionOf(*m_links, m_focus, m_saved.selection.name), showsChanges(), nameOf(m_against),
                        m_saved.layout}});
    }

    [[nodiscard]] Failure emptiness() const
    {
        const QString fate = describeFate(*m_subject.compilation, m_subject.journey->functionId());
        return {fate.isEmpty() ? u"That pane has nothing to show for this function."_s : fate};
    }

    [[nodiscard]] Result<Sheet> sheetOf(const QString& heading, const ListingPtr& listing) const
    {
        if (listing->rowCount() == 0)
            return emptiness();
        return Sheet{heading, {{listing, listing->marks(m_focus)}}, nullptr};
    }

    [[nodiscard]] Result<Sheet> sheet() const
    {
        const Journey& journey = *m_subject.journey;
        switch (m_options.pane.value_or(m_timeline.isRtl(m_step) ? Pane::Rtl : Pane::Gimple)) {
        case Pane::Source:
            return sheetOf(u"Source"_s, std::make_shared<SourceListing>(journey.compilation().build.source, m_links));
        case Pane::Gimple:
            return irSheet(m_timeline.stepShownIn(Form::Gimple, m_step));
        case Pane::Rtl:
            return irSheet(m_timeline.stepShownIn(Form::Rtl, m_step, m_options.form == ExportOptions::Form::Graph));
        case Pane::Assembly:
            return sheetOf(u"Assembly"_s,
                           std::make_shared<AssemblyListing>(m_subject.compilation, m_links, AssemblyOptions()));
        case Pane::Log:
            if (!m_step)
                return Failure{u"The log needs --pass. The command passes lists them."_s};
            return sheetOf(u"Log of %1"_s.arg(nameOf(m_step)),
                           std::make_shared<LogListing>(m_subject.explorer.logOf(journey, *m_step, m_subject.stop),
                                                        m_timeline, *m_step));
        case Pane::Remarks:
            return sheetOf(u"Remarks"_s,
                           std::make_shared<RemarkListing>(m_links, std::make_shared<const std::vector<PlacedRemark>>(
                                                                        remarksOf(*m_links, m_subject.stop))));
        case Pane::History:
            break;
        }
        if (m_focus == Focus())
            return Failure{u"The history needs --line."_s};
        return sheetOf(u"History"_s, std::make_shared<HistoryListing>(m_links, m_focus));
    }

    [[nodiscard]] Result<Sheet> irSheet(std::optional<StepId> step) const
    {
        using enum ExportOptions::Form;
        if (!step)
            return emptiness();
        const Snapshot& snapshot = *m_timeline[*step].snapshot;
        const ExportOptions::Form form = m_options.form.value_or(snapshot.hasGraph ? Graph : Text);
        if (form == Graph && !snapshot.hasGraph)
            return Failure{u"GCC has no graph at %1. Give --form text, or another --pass."_s.arg(nameOf(step))};
        if (form == Full && !m_timeline.isRtl(step))
            return Failure{u"Only RTL has the form full."_s};
        ChangesPtr changes;
        if (const StepId base = m_against && step == m_step ? *m_against : step->previous();
            showsChanges() && base.value >= 0)
            changes = std::make_shared<const Changes>(*m_subject.journey, *step, Base{base, {}});
        const auto listing = std::make_shared<const IrListing>(m_links, *step,
                                                               form == Graph  ? IrStyle::Graph
                                                               : form == Full ? IrStyle::Full
                                                                              : IrStyle::Text,
                                                               changes);
        Result<Sheet> sheet = sheetOf(changes ? u"%1, %2"_s.arg(nameOf(step), changes->title) : nameOf(step), listing);
        if (sheet && form == Graph)
            sheet->graph = listing;
        return sheet;
    }

    const Subject& m_subject;
    const ExportOptions& m_options;
    LinksPtr m_links;
    const Timeline& m_timeline;
    /// Those of `--pass` and `--against`.
    std::optional<StepId> m_step;
    std::optional<StepId> m_against;
    SavedView m_saved;
    Focus m_focus;
};

Result<std::optional<StepId>> stepIfNamed(const Subject& subject, const QString& name)
{
    if (name.isEmpty())
        return std::optional<StepId>();
    const Result<StepId> step = findStep(subject, name);
    return step ? Result<std::optional<StepId>>(*step) : step.failure();
}

} // namespace

Result<Report> exportCommand(const Subject& subject)
{
    const Options& options = subject.options;
    if (!subject.journey)
        return Failure{u"There is no function to export."_s};
    const auto step = stepIfNamed(subject, options.pass);
    const auto against = stepIfNamed(subject, options.against);
    if (!step || !against)
        return (step ? against : step).failure();
    const QString& output = options.exporting.output;
    const Result<QByteArray> bytes = Exporter(subject, *step, *against).make(*formatOf(output));
    if (!bytes)
        return bytes.failure();
    if (const std::optional<Failure> failure =
            writeOutputFile(output, *bytes, inputsOf(*subject.compilation) << options.input << options.compileCommands))
        return *failure;
    Report report{functionFields(subject.journey.get()), {}};
    report.json["output"_L1] = output;
    report.json["bytes"_L1] = bytes->size();
    return report;
}

} // namespace gimlet
