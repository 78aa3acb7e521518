#pragma once

#include "languages/driver/Builder.h"
#include "languages/driver/Source.h"

#include <functional>
#include <set>

namespace gimlet::languages {

/// In the order of their numbers in the files' names.
enum class Dump { Tokens, Syntax, Jit };

/// One source file on its way through a front end.
struct Unit {
    const Source& source;
    /// Those of the front end's own options that were given.
    std::set<std::string> options;
    /// Writes the dump if it was asked for, and only then calls for its items.
    std::function<void(Dump, const std::function<std::vector<DumpItem>()>&)> dump;
    /// Makes the function `main`, for the front end to fill.
    std::function<Builder&(const Origin& program)> startMain;
};

struct FrontEnd {
    struct Option {
        std::string spelling;
        std::string help;
    };

    /// Of the command.
    std::string name;
    /// Its name for -x, and the ending of its files.
    std::string language;
    std::vector<Option> options;
    /// Returns the program's errors, or else builds `main`.
    std::vector<Error> (*translate)(const Unit& unit);
    /// If not, the text may be of any size.
    bool readsText = true;
};

/// Does all else that `gcc` does with a command line. Returns the exit status.
int drive(const FrontEnd& frontEnd, int argc, char** argv);

} // namespace gimlet::languages
