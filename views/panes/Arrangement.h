#pragma once

#include "panes/Pane.h"
#include "sharing/SavedExploration.h"

#include <QMainWindow>

namespace gimlet {

// Qt's own saved state is not for other people's files: it is read with no check on its numbers, and it holds only
// while the window has the same docks. So a layout travels as the place of each pane.

/// A floating pane counts as closed.
SavedLayout layoutOf(const QMainWindow& window, const QList<Pane*>& panes);

/// The panes are in their first layout, which a closed one keeps if it can. The window has its size.
void arrange(QMainWindow& window, const QList<Pane*>& panes, const SavedLayout& layout);

} // namespace gimlet
