#include "bench/Measuring.h"
#include "support/Support.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>

#include <algorithm>
#include <cmath>
#include <ctime>

namespace gimlet::bench {

namespace {

double timeOf(const QString& program, const QStringList& arguments)
{
    return millisecondsOf([&] {
        const ProcessResult result = runProcess({program, arguments, {}, {{"XDG_CACHE_HOME", GIMLET_TEST_CACHE}}});
        if (!result.succeeded())
            throw std::runtime_error(result.errors.toStdString());
    });
}

} // namespace

double timeOfGcc(const Input& input, const QString& moreFlags)
{
    const test::Scratch output;
    return timeOf("gcc", test::words("-O2 " + input.flags + ' ' + moreFlags) +
                             QStringList{"-S", input.path, "-o", output.path("u.s")});
}

double timeOfCommand(const QString& command, const Input& input, const std::string& function)
{
    return timeOf(QCoreApplication::applicationDirPath() + "/gimlet",
                  test::words(command) + QStringList{input.path, "--function", function.c_str(), "--"} +
                      test::words("-O2 " + input.flags));
}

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
