#pragma once

#include <string>
#include <string_view>

namespace gimlet {

/// A C++ symbol as it reads in source, a clone's suffix kept; any other symbol unchanged.
std::string demangled(std::string_view symbol);

/// `mul` for `mul.constprop.0`: the symbol without what GCC adds for clones and parts.
std::string_view rootSymbol(std::string_view symbol);

/// The variant of a virtual destructor that calls the real one and then frees the object.
bool isDeletingDestructor(std::string_view symbol);

/// A demangled signature for a list: no return type, no unnamed namespace, `std::string` for what that stands for, no
/// default template arguments and, if it is still long, `<…>` for the others.
std::string shortSignature(std::string_view signature);

/// `text` with each C++ symbol in it demangled.
std::string withSymbolsDemangled(std::string_view text);

} // namespace gimlet
