#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace gimlet::bench {

struct Input {
    QString path;
    /// Beside -O2.
    QString flags;
    /// How many of its functions are timed, spread evenly through the file.
    int functions = 15;
    /// All dumps of duktape would be tens of gigabytes.
    bool dumpsAll = true;
};

double millisecondsOf(const std::function<void()>& work);
double timeOfGcc(const Input& input, const QString& moreFlags = {});
double timeOfCommand(const QString& command, const Input& input, const std::string& function);
/// `share` 0.5 is the median and 1 the largest.
double quantile(std::vector<double> values, double share);

/// From /proc/self/status: VmRSS now, or VmHWM, the peak.
double megabytes(const char* field);
/// Of this process alone, without GCC and Graphviz.
double ownCpuMilliseconds();

} // namespace gimlet::bench
