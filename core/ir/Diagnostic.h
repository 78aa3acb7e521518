#pragma once

#include "ir/Location.h"

namespace gimlet {

enum class Severity { Note, Warning, Error };

struct Diagnostic {
    Severity severity = Severity::Error;
    std::optional<Location> location;
    std::string message;

    bool operator==(const Diagnostic&) const = default;
};

} // namespace gimlet
