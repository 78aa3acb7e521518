#pragma once

namespace gimlet {

/// The application's type as a multiple of the desktop's.
double zoom();

/// Scales the application's font, and each font whose size a widget has set for itself. A widget that keeps anything
/// measured in its font measures again on `QEvent::FontChange`.
void setZoom(double factor);

/// The next of the usual steps in `direction`, 1 or -1. At either end it stays.
double nextZoom(double factor, int direction);

/// For a room: the code on a screen of this many pixels across is then about as large on any wall.
double projectorZoom(int screenWidth);

/// Within the usual steps.
double boundedZoom(double factor);

} // namespace gimlet
