#include "session/Bisector.h"

#include "ir/Symbol.h"
#include "links/Wording.h"
#include "toolchain/Flags.h"

#include <cstring>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr qsizetype outputShown = 70;
constexpr qsizetype namesShown = 8;

/// With the first line of its output that `other` does not have.
QString describe(const Behaviour& behaviour, const Behaviour& other)
{
    if (behaviour.ending != Ending::Exited && behaviour.ending != Ending::Crashed)
        return Bisector::tr("does not end");
    const QString ending = behaviour.ending == Ending::Crashed
                               ? Bisector::tr("dies of signal %1 (%2)")
                                     .arg(behaviour.status)
                                     .arg(QLatin1StringView(::strsignal(behaviour.status)))
                               : Bisector::tr("ends with status %1").arg(behaviour.status);
    const QList<QByteArray> lines = behaviour.output.split('\n');
    const QList<QByteArray> others = other.output.split('\n');
    const auto own = std::ranges::mismatch(lines, others).in1;
    const QString line = own == lines.end() ? QString() : QString::fromUtf8(*own).simplified().left(outputShown);
    return line.isEmpty() ? ending : Bisector::tr("prints “%1” and %2").arg(line, ending);
}

QString listOf(QStringList names)
{
    if (names.size() > namesShown)
        names = names.first(namesShown) << Bisector::tr("and %n more", nullptr, int(names.size() - namesShown));
    return names.join(", "_L1);
}

QString describeCulprit(const Bisection& bisection)
{
    QStringList passes;
    for (const PassId& pass : bisection.suspects)
        passes << toQString(pass.toString());
    QStringList functions;
    for (const std::string& symbol : bisection.functions)
        functions << shortName(demangled(symbol));
    if (!bisection.pass())
        return Bisector::tr("The result changes with one of %1. The builds between them failed.").arg(listOf(passes));
    if (functions.size() == 1)
        return Bisector::tr("The result first changes with %1, in %2.").arg(passes.front(), functions.front());
    const QString pass = Bisector::tr("The result first changes with %1.").arg(passes.front());
    return functions.isEmpty() ? pass : Bisector::tr("%1 It may be in any of: %2.").arg(pass, listOf(functions));
}

} // namespace

QString describe(const Bisection& bisection)
{
    QStringList lines;
    if (bisection.verdict == Bisection::Verdict::NotRepeatable) {
        lines << Bisector::tr(
            "The result is not repeatable: one build behaved differently from run to run, so no pass can be blamed.");
    } else if (bisection.verdict == Bisection::Verdict::NoDifference) {
        lines << Bisector::tr("Its standard output and its exit status do not differ: with all optional passes and "
                              "with none, it %1.")
                     .arg(describe(bisection.with, {}));
    } else {
        lines << describeCulprit(bisection)
              << Bisector::tr("Before, it %1.").arg(describe(bisection.without, bisection.with))
              << Bisector::tr("After, it %1.").arg(describe(bisection.with, bisection.without))
              << Bisector::tr("More often than GCC is wrong, the pass has exposed undefined behaviour in the program.");
    }
    if (bisection.neededToBuild > 0)
        lines << Bisector::tr("It only builds with the first %n optional pass(es) on, so those were not tried.",
                              nullptr, bisection.neededToBuild);
    else if (bisection.skipped > 0)
        lines << Bisector::tr("%1 of %2 builds failed and were skipped.").arg(bisection.skipped).arg(bisection.builds);
    return lines.join(u'\n');
}

void Bisector::start(const QString& test)
{
    m_found.reset();
    const Result<QStringList> words = splitFlags(test);
    const Result<Build> build = words ? m_builder.presentBuild() : words.failure();
    if (!build || build->dumps) {
        setStatus((build ? needsSource() : build.failure()).message);
        return;
    }
    const auto work = [this, build = *build, words = *words,
                       cache = m_builder.explorer().cacheFolder()](const std::stop_token& stop) {
        const auto onBuild = [&](int number) {
            QMetaObject::invokeMethod(
                this,
                [this, stop, number] {
                    if (!stop.stop_requested())
                        setStatus(tr("Trying build %1…").arg(number));
                },
                Qt::QueuedConnection);
        };
        const Result<Toolchain> toolchain = build.findToolchain(cache, stop);
        return toolchain ? bisect(*toolchain, build.input, words, stop, onBuild) : toolchain.failure();
    };
    m_job.start(work, [this](const Result<Bisection>& result) {
        m_found = result ? std::optional(*result) : std::nullopt;
        setStatus(result ? describe(*result) : result.failure().message);
    });
    setStatus(tr("Starting…"));
}

void Bisector::cancel()
{
    if (!isBusy())
        return;
    m_job.cancel();
    setStatus(tr("The search was cancelled."));
}

void Bisector::showFound()
{
    if (m_found->functions.size() == 1)
        m_navigator.showFunction(m_found->functions.front());
    m_navigator.goToPass(m_found->pass()->toString());
}

void Bisector::setStatus(const QString& status)
{
    m_status = status;
    Q_EMIT changed();
}

} // namespace gimlet
