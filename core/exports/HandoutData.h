#pragma once

#include "links/Links.h"

#include <QJsonObject>

namespace gimlet {

/// Where the page opens.
struct HandoutStart {
    StepId step;
    Focus focus;
};

/// All that the page's script shows.
struct HandoutData {
    /// The passes, the source and the assembly.
    QJsonObject outline;
    /// The IR of every pass and the links, which are a hundred times as much.
    QJsonObject bulk;
};

/// It lays out the graphs, and so takes a while.
Result<HandoutData> handoutDataOf(const LinksPtr& links, const HandoutStart& start, const std::stop_token& stop);

} // namespace gimlet
