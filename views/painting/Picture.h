#pragma once

#include "exports/Format.h"
#include "exports/Handout.h"
#include "exports/Sheet.h"
#include "painting/Theme.h"

namespace gimlet {

/// The whole of a sheet as SVG, PNG, PDF or dot. It needs no window and lays the graph out, so any thread may call it.
Result<QByteArray> pictureOf(const Sheet& sheet, Format format, const Theme& theme, const std::stop_token& stop);

HandoutColours handoutColours();

} // namespace gimlet
