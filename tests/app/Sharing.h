#pragma once

#include "support/Support.h"

#include <QCoreApplication>

#include <gmock/gmock.h>

namespace gimlet::test {

/// A source whose text would be markup in a page, a picture or a graph, were it not escaped.
constexpr const char* trickySource =
    "// </script><!-- <b>&amp; %1 %8 \"q\" 'a' \\n\\N\\l {x|<p>} é 漢 😀 \x01\x1b\x7f \u2028 ]]>.\n"
    "int puts(const char *);\n"
    "int f(int größe) {\n"
    "\tif (größe < 3 || größe > 9)\n"
    "\t\treturn puts(\"</script><img src=x>\\\\ \\\"{a|b}&lt;\");\n"
    "\treturn größe;\n"
    "}\n";
/// Its first line, as an export shows it.
constexpr const char* trickyLine = "// </script><!-- <b>&amp; %1 %8 \"q\" 'a' \\n\\N\\l {x|<p>} é 漢 😀 ␁␛␡ \ufffd ]]>.";

/// Runs Gimlet with no display, as a user whose home is the folder `home` of `scratch`.
inline ProcessResult runGimlet(const Scratch& scratch, const QString& arguments, const QString& folder = {})
{
    return runProcess({QCoreApplication::applicationDirPath() + "/gimlet",
                       words(arguments),
                       scratch.path(folder),
                       {{"XDG_CACHE_HOME", GIMLET_TEST_CACHE},
                        {"HOME", scratch.path("home")},
                        {"DISPLAY", ""},
                        {"WAYLAND_DISPLAY", ""},
                        {"QT_QPA_PLATFORM", ""}}});
}

/// What a command that must succeed prints.
inline std::string outputOf(const ProcessResult& result)
{
    EXPECT_TRUE(result.succeeded()) << result.sentence.toStdString() << result.errors.constData();
    return result.output.toStdString();
}

} // namespace gimlet::test
