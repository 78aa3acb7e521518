#pragma once

namespace gimlet {

class MainWindow;

/// Every action of the window. Each has a name, by which Ctrl+K and the tests find it.
void addMenus(MainWindow& window);

} // namespace gimlet
