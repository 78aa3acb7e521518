#pragma once

#include "builds/Explorer.h"
#include "links/Links.h"

#include <QTemporaryDir>

#include <ostream>

// NOLINTBEGIN(readability-identifier-naming): GoogleTest looks for this name.
inline void PrintTo(const QString& text, std::ostream* out)
{
    *out << '"' << text.toStdString() << '"';
}
// NOLINTEND(readability-identifier-naming)

namespace gimlet::test {

QString casePath(const QString& name);
QString cacheFolder();
QStringList words(const QString& text);

/// A folder for a test's own files.
class Scratch {
public:
    QString write(const QString& name, const QByteArray& bytes) const;
    [[nodiscard]] QByteArray read(const QString& name) const;
    [[nodiscard]] QString path(const QString& name = {}) const
    {
        return name.isEmpty() ? m_folder.path() : m_folder.filePath(name);
    }
    [[nodiscard]] QStringList entries() const;
    /// A shell script that can be run.
    QString script(const QString& name, const QByteArray& body) const;
    /// A GCC that says that it has no plugin headers.
    [[nodiscard]] QString compilerWithoutPlugins() const;

private:
    QTemporaryDir m_folder;
};

/// Waits, with no event loop. False if it has not happened within a minute.
bool eventually(const std::function<bool()>& condition);
bool isAlive(pid_t process);

/// `gcc`, unless GIMLET_TEST_COMPILER names another.
QString testedCompiler();

/// Compiled from the file's own folder, by its bare name.
Build buildOf(const QString& path, const QString& flags, const QString& compiler = testedCompiler());

/// Throws, with GCC's reason, if there is no such function.
JourneyPtr journeyOf(const Build& build, const std::string& function = {});

Wanted everyNthFunction(const Build& build, int stride);
Journey journeyIn(const CompilationPtr& compilation, FunctionId function);

StepId stepOf(const Journey& journey, const std::string& pass);
const Snapshot& snapshotAt(const Journey& journey, const std::string& pass);
std::vector<std::string> codeOf(const Snapshot& snapshot);
std::vector<std::string> passesOf(const Journey& journey);
std::vector<std::string> symbolsOf(const Compilation& compilation);
std::vector<std::string> instructionsOf(const Journey& journey);

/// What the user's own command makes, read with none of Gimlet's readers: each function's instructions.
std::map<std::string, std::vector<std::string>> plainInstructions(const Build& build);

/// The `main` of a check that is a program of its own.
int runProgram(int argc, char** argv, bool (*passes)(const QStringList& arguments));

} // namespace gimlet::test
