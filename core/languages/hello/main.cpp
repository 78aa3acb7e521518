// The smallest front end there is: whatever the file holds, the program prints a greeting.

#include "languages/driver/Driver.h"

using namespace gimlet::languages;

namespace {

std::vector<Error> translate(const Unit& unit)
{
    const Range firstLine = unit.source.rangeOfLine(1);
    const Origin origin{firstLine, firstLine.begin};
    Builder& builder = unit.startMain(origin);
    gcc_jit_rvalue* greeting = builder.string(unit.options.contains("-bye") ? "GoodBye" : "HelloWorld");
    builder.evaluate(origin, builder.call(origin, "puts", {greeting}));
    return {};
}

} // namespace

int main(int argc, char** argv)
{
    const FrontEnd hello{.name = "ghello",
                         .language = "hello",
                         .options = {{"-bye", "Print GoodBye instead of HelloWorld."}},
                         .translate = translate,
                         .readsText = false};
    return drive(hello, argc, argv);
}
