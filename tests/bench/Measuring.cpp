#include "bench/Measuring.h"

#include <QElapsedTimer>
#include <QFile>

#include <algorithm>
#include <cmath>
#include <ctime>

namespace gimlet::bench {

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

double quantile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values.empty() ? NAN : values[std::size_t(std::lround(share * double(values.size() - 1)))];
}

double megabytes(const char* field)
{
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    return QString(status.readAll()).section(field, 1).mid(1).simplified().section(' ', 0, 0).toDouble() / 1024;
}

double ownCpuMilliseconds()
{
    return 1000.0 * double(std::clock()) / CLOCKS_PER_SEC;
}

} // namespace gimlet::bench
