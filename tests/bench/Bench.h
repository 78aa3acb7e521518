#pragma once

#include "bench/Measuring.h"
#include "support/Support.h"
#include "window/MainWindow.h"

namespace gimlet::bench {

/// About as fast as people press a key that they look at the result of.
constexpr int pauseBetweenKeysMs = 150;

/// The real window on one input, with no pause after typing.
class Bench {
public:
    explicit Bench(const Input& input);

    /// Until the panes and the timeline have their content, painted.
    void waitForPanes();
    /// Until every pane has, and the check is done.
    void waitUntilSettled();
    /// Until all work for later is done too.
    void waitForQuiet();
    static void waitFor(int milliseconds);

    void show(const std::string& symbol);
    /// Types into the function that is shown, making a text that has never been compiled.
    void edit();

    /// The file's own functions that have code, with their numbers of assembly lines.
    [[nodiscard]] std::vector<std::pair<std::string, int>> functions() const;
    [[nodiscard]] std::vector<std::pair<std::string, int>> largestFirst() const;

    test::Scratch scratch;
    Preferences preferences{scratch.path("settings.ini")};
    Workspace workspace{test::cacheFolder()};
    MainWindow window{workspace, preferences};

private:
    int m_edits = 0;
};

/// The window and the commands against a plain compile.
void measureSpeed(const Input& input);
/// Stepping to the next pass and following a link, in the largest function with 60 to 100 blocks.
void measureSteps(const Input& input);
/// The longest time that the window does not answer, on the file's largest function.
void measureStalls(const Input& input);
/// Each of the questions in the window and as a command, on the file's median and largest function.
void measureQuestions(const Input& input);
void measureBisection(const Input& input);
/// On the median and the largest function too.
void measureFeatures(const Input& input);
void measureStepping(const Input& input);
void measureEdits(const Input& input);
void measureGrowth();
/// gcctiny against gcc on the same programs in C: the time to compile them and to run them.
void measureFrontEnds();

} // namespace gimlet::bench
