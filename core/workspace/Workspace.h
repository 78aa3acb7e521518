#pragma once

#include "workspace/AssemblyPresenter.h"
#include "workspace/IrPresenter.h"
#include "workspace/LogPresenter.h"
#include "workspace/SourcePresenter.h"

namespace gimlet {

/// All the state behind one window.
struct Workspace {
    explicit Workspace(const QString& cacheFolder) : builder(document, cacheFolder) {}

    /// Whether nothing that is shown will change by itself.
    [[nodiscard]] bool isSettled() const { return isUpToDate() && !builder.isChecking() && !log.isBusy(); }

    /// Whether the timeline and the panes of code have their content, checked or not.
    [[nodiscard]] bool isUpToDate() const
    {
        return !builder.isBusy() && !source.isBusy() && !gimple.isBusy() && !rtl.isBusy() && !secondGimple.isBusy() &&
               !secondRtl.isBusy();
    }

    Document document;
    Builder builder;
    Navigator navigator{builder};
    Layouter layouter;
    SourcePresenter source{document, builder, navigator};
    IrPresenter gimple{navigator, layouter, Form::Gimple};
    IrPresenter rtl{navigator, layouter, Form::Rtl};
    IrPresenter secondGimple{navigator, layouter, Form::Gimple};
    IrPresenter secondRtl{navigator, layouter, Form::Rtl};
    AssemblyPresenter assembly{navigator};
    LogPresenter log{navigator, builder.explorer()};
};

} // namespace gimlet
