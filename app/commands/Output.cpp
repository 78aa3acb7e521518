#include "commands/Output.h"

#include <cerrno>
#include <cstdio>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

bool writeAll(const QByteArray& bytes, FILE* stream)
{
    const auto size = std::size_t(bytes.size());
    return std::fwrite(bytes.constData(), 1, size, stream) == size && std::fflush(stream) == 0;
}

} // namespace

void printOutput(const QByteArray& bytes)
{
    if (std::ferror(stdout) != 0 || writeAll(bytes, stdout))
        return;
    if (const int reason = errno; reason == EPIPE)
        std::clearerr(stdout);
    else
        printError(u"The output could not be written: %1."_s.arg(qt_error_string(reason)));
}

void passOnErrors(const QByteArray& bytes)
{
    writeAll(bytes, stderr);
}

void printError(const QString& message)
{
    if (!message.isEmpty())
        writeAll("gimlet: " + message.toUtf8() + '\n', stderr);
}

ExitStatus unlessOutputWasLost(ExitStatus status)
{
    return std::ferror(stdout) != 0 ? ExitStatus::BadInput : status;
}

} // namespace gimlet
