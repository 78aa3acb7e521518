#include "execution/Launcher.h"
#include "process/Sentences.h"

#include <QDir>
#include <QStandardPaths>

#include <sys/utsname.h>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// As qemu spells it.
QString processorOf(const QString& machine)
{
    if (machine.startsWith(u'i') && machine.endsWith("86"_L1))
        return u"i386"_s;
    return machine.startsWith("arm"_L1) ? u"arm"_s : QString(machine).replace("powerpc"_L1, "ppc"_L1);
}

bool runsHere(const QString& processor)
{
    utsname system{};
    ::uname(&system);
    const QString own = processorOf(QString::fromLatin1(system.machine));
    return processor == own || (processor == "i386"_L1 && own == "x86_64"_L1);
}

/// A relative folder on PATH would find a file of whatever project is open.
QString findInstalled(const QStringList& names)
{
    QStringList folders = qEnvironmentVariable("PATH").split(u':');
    folders.removeIf(QDir::isRelativePath);
    for (const QString& name : folders.isEmpty() ? QStringList() : names) {
        if (QString path = QStandardPaths::findExecutable(name, folders); !path.isEmpty())
            return path;
    }
    return {};
}

} // namespace

Command Launcher::command(const QString& program, const QStringList& arguments, const QString& socket) const
{
    if (!emulates())
        return {program, arguments};
    QStringList words{u"-L"_s, systemRoot};
    if (!socket.isEmpty())
        words << u"-g"_s << socket;
    // With that variable set, qemu would listen on a TCP port.
    return {emulator, words << program << arguments, {}, {{u"QEMU_GDB"_s, QString()}}};
}

void keepProfilesIn(const QString& folder, Command& command)
{
    command.environment[u"GCOV_PREFIX"_s] = folder;
    command.environment[u"GMON_OUT_PREFIX"_s] = folder + "/gmon.out"_L1;
}

Result<Launcher> findLauncher(const Toolchain& toolchain, const std::stop_token& stop)
{
    if (!toolchain.target.contains("linux"_L1))
        return Failure{Sentences::tr("Gimlet cannot run programs for %1.").arg(toolchain.target)};
    const QString processor = processorOf(toolchain.machine());
    if (runsHere(processor))
        return Launcher();
    const QString name = "qemu-"_L1 + processor;
    const QString emulator = findInstalled({name, name + "-static"_L1});
    if (emulator.isEmpty())
        return Failure{Sentences::tr("Programs for %1 run in %2, which was not found. Install the package qemu-user.")
                           .arg(toolchain.machine(), name)};
    const QString library = toolchain.pathOf(u"libc.so.6"_s, stop);
    const QString folder = library.startsWith(u'/') ? QFileInfo(library).canonicalPath() : u"/"_s;
    return Launcher{emulator, QFileInfo(folder).path()};
}

Result<QString> findGdb(const Launcher& launcher)
{
    const QString name = launcher.emulates() ? u"gdb-multiarch"_s : u"gdb"_s;
    const QString path = findInstalled({name, u"gdb-multiarch"_s});
    if (path.isEmpty())
        return Failure{Sentences::tr("Stepping, breakpoints and the place of a crash need %1, which was not found. "
                                     "Install the package %1.")
                           .arg(name)};
    return path;
}

} // namespace gimlet
