#pragma once

#include "presenters/AssemblyPresenter.h"
#include "presenters/ExplainPresenter.h"
#include "presenters/FrontEndPresenter.h"
#include "presenters/HistoryPresenter.h"
#include "presenters/IrPresenter.h"
#include "presenters/LiveRangesPresenter.h"
#include "presenters/LogPresenter.h"
#include "presenters/PatternPresenter.h"
#include "presenters/RegistersPresenter.h"
#include "presenters/RemarksPresenter.h"
#include "presenters/SidePresenter.h"
#include "presenters/SourceNotes.h"
#include "presenters/SourcePresenter.h"
#include "presenters/StackPresenter.h"
#include "presenters/TimelinePresenter.h"
#include "session/Bisector.h"

namespace gimlet {

/// All the state behind one window.
struct Workspace {
    explicit Workspace(const QString& cacheFolder) : builder(document, cacheFolder), comparer(navigator, cacheFolder)
    {
        QObject::connect(&document, &Document::opened, &comparer, &Comparer::stop);
        source.showRun(runMarks);
        for (ListingPresenter* code :
             std::initializer_list<ListingPresenter*>{&gimple, &rtl, &secondGimple, &secondRtl, &assembly})
            code->showRun(runMarks);
    }

    /// Whether nothing that is shown will change by itself.
    [[nodiscard]] bool isSettled() const
    {
        return isUpToDate() && !builder.isChecking() && !log.isBusy() && !comparer.isBusy() && !annotator.isBusy() &&
               !history.isBusy() && !header.isBusy() && !stages.isBusy() && !frontEnd.isBusy() && !explain.isBusy() &&
               !liveRanges.isBusy() && !pattern.isBusy();
    }

    /// Whether the timeline and the panes of code have their content, checked or not.
    [[nodiscard]] bool isUpToDate() const
    {
        return !builder.isBusy() && !source.isBusy() && !gimple.isBusy() && !rtl.isBusy() && !secondGimple.isBusy() &&
               !secondRtl.isBusy() && !before.isBusy() && !after.isBusy();
    }

    Document document;
    Builder builder;
    Navigator navigator{builder};
    // These three follow the navigator before any presenter does, which then finds them up to date.
    Annotator annotator{navigator};
    Comparer comparer;
    Baseline baseline{navigator, comparer};
    Bisector bisector{builder, navigator};
    RunMarks runMarks{document, navigator};
    Runner runner{builder, navigator, runMarks};
    RegistersPresenter registers{navigator, runner};
    StackPresenter stack{navigator, runner};
    Layouter layouter;
    TimelinePresenter timeline{navigator, baseline, comparer};
    SourcePresenter source{document, builder, navigator};
    StagesPresenter stages{navigator};
    FrontEndPresenter frontEnd{navigator};
    SourceNotes notes{source, annotator, stages, navigator};
    IrPresenter gimple{navigator, baseline, annotator, layouter, Form::Gimple};
    IrPresenter rtl{navigator, baseline, annotator, layouter, Form::Rtl};
    IrPresenter secondGimple{navigator, baseline, annotator, layouter, Form::Gimple};
    IrPresenter secondRtl{navigator, baseline, annotator, layouter, Form::Rtl};
    AssemblyPresenter assembly{navigator};
    LogPresenter log{navigator, baseline, builder.explorer()};
    RemarksPresenter remarks{navigator, annotator};
    HeaderPresenter header{navigator};
    HistoryPresenter history{navigator, baseline, header};
    ExplainPresenter explain{navigator};
    LiveRangesPresenter liveRanges{navigator, rtl};
    PatternPresenter pattern{navigator, builder.explorer().cacheFolder()};
    SidePresenter before{navigator, baseline, comparer, Side::Before};
    SidePresenter after{navigator, baseline, comparer, Side::After};
};

} // namespace gimlet
