#pragma once

#include "languages/driver/Driver.h"
#include "languages/driver/Reporter.h"
#include "languages/driver/System.h"

namespace gimlet::languages {

/// How far to go. Of several, the earliest holds.
enum class Goal { Check, Assembly, Object, Program };

struct Input {
    std::string path;
    /// After the last -x, or `none`.
    std::string language;
    bool isSource = false;
    /// How many of `gccFlags` come before it. The order of files and libraries matters to the linker.
    std::size_t flagsBefore = 0;
};

struct Options {
    Goal goal = Goal::Program;
    std::vector<Input> inputs;
    std::optional<std::string> output;
    /// Such as --version, which is answered instead of compiling.
    std::optional<std::string> question;
    bool isVerbose = false;
    bool isDryRun = false;
    bool savesTemporaries = false;

    std::optional<std::string> dumpFolder;
    std::optional<std::string> dumpBase;
    std::optional<std::string> dumpBaseEnding;
    std::set<Dump> dumps;
    ReportStyle style;

    std::set<std::string> frontEndFlags;
    Words compilerFlags;
    /// For assembling and linking.
    Words gccFlags;
};

Options parseOptions(const FrontEnd& frontEnd, const Words& arguments);

std::string_view nameOf(Dump dump);

/// What the names of a source's dumps start with. Its other by-products, such as `.su` files, leave out the ending.
struct BaseName {
    std::string stem;
    std::string ending;
};

/// By gcc's rules, which its manual has under -dumpbase.
BaseName baseNameOf(const Options& options, const Input& source);

} // namespace gimlet::languages
