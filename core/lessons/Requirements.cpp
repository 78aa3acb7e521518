#include "lessons/Requirements.h"

#include "process/Sentences.h"
#include "toolchain/Toolchain.h"
#include "toolchain/Trust.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// Debian's package of a driver such as `aarch64-linux-gnu-gcc-12`; empty for a name of another form.
QString packageOf(const QString& compiler)
{
    static const QRegularExpression driver(uR"(^((?<target>\w+(-\w+)+)-)?(?<name>gcc(-\d+)?)$)"_s);
    const QRegularExpressionMatch parts = driver.match(compiler);
    const QString target = parts.captured(u"target").replace(u'_', u'-');
    return parts.captured(u"name") + (target.isEmpty() ? QString() : u'-' + target);
}

/// `findToolchain` would also take a folder of that name, which could have come with the lesson.
bool isMissing(const QString& compiler)
{
    return !packageOf(compiler).isEmpty() && QStandardPaths::findExecutable(compiler).isEmpty();
}

bool isKnown(const QString& compiler)
{
    return compiler.isEmpty() || compiler == mrmr16Name || isMissing(compiler) ||
           (!compiler.contains(u'/') && !installedDriverFor(QStandardPaths::findExecutable(compiler)).isEmpty());
}

} // namespace

QStringList needsConsent(const Lesson& lesson)
{
    QStringList compilers;
    QStringList flags;
    for (const Page& page : lesson.pages) {
        compilers << page.scene.compiler;
        flags += vetFlags(page.scene.flags, QDir::currentPath()).doubtful;
    }
    compilers.removeDuplicates();
    compilers.removeIf(isKnown);
    flags.removeDuplicates();
    return compilers + flags;
}

QStringList flagsOf(const Scene& scene)
{
    return vetFlags(scene.flags, QDir::currentPath()).all;
}

Result<QString> compilerOf(const Scene& scene)
{
    if (isMissing(scene.compiler))
        return Failure{Sentences::tr("This step needs the compiler %1, which is not installed. On Debian and Ubuntu, "
                                     "install the package %2.")
                           .arg(scene.compiler, packageOf(scene.compiler))};
    return scene.compiler.isEmpty() ? defaultCompiler() : scene.compiler;
}

QString describeMismatch(const Lesson& lesson, const Scene& scene, const Toolchain& toolchain)
{
    if (scene.compiler.isEmpty() && !lesson.machine.isEmpty() && lesson.machine != toolchain.machine())
        return Sentences::tr("This lesson describes code for %1, but your GCC makes code for %2. The RTL and the "
                             "assembly will differ from the text.")
            .arg(lesson.machine, toolchain.machine());
    if (lesson.gccVersion && lesson.gccVersion != toolchain.version.section(u'.', 0, 0).toInt())
        return Sentences::tr("This lesson was written for GCC %1, and this is GCC %2. Names, numbers and some results "
                             "can differ from the text.")
            .arg(QString::number(*lesson.gccVersion), toolchain.version);
    return {};
}

} // namespace gimlet
