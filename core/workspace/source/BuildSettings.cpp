#include "source/BuildSettings.h"

#include "toolchain/Flags.h"

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

bool isLevel(const QString& flag)
{
    return flag.startsWith("-O"_L1);
}

QString lastLevel(const QStringList& flags)
{
    const auto found = std::find_if(flags.rbegin(), flags.rend(), isLevel);
    return found == flags.rend() ? QString() : *found;
}

} // namespace

QStringList BuildSettings::levels()
{
    return {u"-O0"_s, u"-O1"_s, u"-O2"_s, u"-O3"_s, u"-Os"_s};
}

void BuildSettings::setFlags(QStringList flags)
{
    level = levels().contains(lastLevel(flags)) ? lastLevel(flags) : QString();
    if (!level.isEmpty())
        flags.removeIf(isLevel);
    moreFlags = joinFlags(flags);
}

void BuildSettings::setLevel(const QString& chosen)
{
    level = chosen;
    if (Result<QStringList> typed = splitFlags(moreFlags); typed && typed->removeIf(isLevel) > 0)
        moreFlags = joinFlags(*typed);
}

void BuildSettings::setIntelSyntax(bool intel)
{
    Result<QStringList> typed = splitFlags(moreFlags);
    if (!typed || intel == usesIntelSyntax())
        return;
    typed->removeIf([](const QString& flag) { return flag.startsWith("-masm="_L1); });
    if (intel)
        typed->append(u"-masm=intel"_s);
    moreFlags = joinFlags(*typed);
}

bool BuildSettings::usesIntelSyntax() const
{
    const Result<QStringList> typed = splitFlags(moreFlags);
    return typed && typed->lastIndexOf("-masm=intel"_L1) > typed->lastIndexOf("-masm=att"_L1);
}

Result<QStringList> BuildSettings::flags() const
{
    Result<QStringList> typed = splitFlags(moreFlags);
    if (typed && !level.isEmpty())
        typed->prepend(level);
    return typed;
}

QString BuildSettings::effectiveLevel() const
{
    const Result<QStringList> all = flags();
    const QString last = all ? lastLevel(*all) : level;
    return last.isEmpty() ? u"-O0"_s : last == "-O"_L1 ? u"-O1"_s : last;
}

} // namespace gimlet
