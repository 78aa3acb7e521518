#pragma once

class QMenu;

namespace gimlet {

class MainWindow;

/// Adds to the File menu what saves an exploration and what exports.
void addShareActions(MainWindow& window, QMenu& menu);

} // namespace gimlet
