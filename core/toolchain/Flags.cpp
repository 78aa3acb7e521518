#include "toolchain/Flags.h"
#include "process/Sentences.h"

#include <QFileInfo>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

bool isAnyOf(const QString& word, std::initializer_list<const char*> list)
{
    return std::ranges::any_of(list, [&](const char* entry) { return word == QLatin1StringView(entry); });
}

bool startsWithAny(const QString& word, std::initializer_list<const char*> list)
{
    return std::ranges::any_of(list, [&](const char* entry) { return word.startsWith(QLatin1StringView(entry)); });
}

bool namesOutputInNextWord(const QString& flag)
{
    return isAnyOf(flag,
                   {"-o", "--output", "-MF", "-MT", "-MQ", "-aux-info", "-dumpdir", "-dumpbase", "-dumpbase-ext"});
}

/// The user would look for the files that these make, so they are told that there are none.
bool asksForSideFiles(const QString& flag)
{
    return flag == "-da"_L1 || startsWithAny(flag, {"-save-temps", "--save-temps", "-fdump-", "-fcompare-debug"}) ||
           (flag.startsWith("-fopt-info"_L1) && flag.contains(u'='));
}

bool onlyConcernsOutput(const QString& flag)
{
    return asksForSideFiles(flag) || isAnyOf(flag, {"-c", "-S", "-MD", "-MMD", "-MP", "-pipe"}) ||
           startsWithAny(flag, {"-o", "--output=", "-MF", "-MT", "-MQ", "-aux-info=", "-Wp,-MD,", "-Wp,-MMD,",
                                "-fdiagnostics-format", "-fprofile-note="});
}

bool isCppHeaderEnding(const QString& ending)
{
    return isAnyOf(ending, {"hh", "H", "hp", "hxx", "hpp", "HPP", "h++", "tcc"});
}

} // namespace

Result<QStringList> splitFlags(const QString& typed)
{
    QStringList words;
    QChar quote;
    bool inWord = false;
    for (qsizetype at = 0; at < typed.size(); ++at) {
        const QChar c = typed[at];
        if (quote.isNull() && c.isSpace()) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true))
            words.append(QString());
        const bool escapes = c == u'\\' && at + 1 < typed.size() &&
                             (quote.isNull() || (quote == u'"' && u"\"\\$`"_s.contains(typed[at + 1])));
        if (escapes)
            words.last() += typed[++at];
        else if (quote.isNull() && (c == u'"' || c == u'\''))
            quote = c;
        else if (c == quote)
            quote = QChar();
        else
            words.last() += c;
    }
    if (!quote.isNull())
        return Failure{Sentences::tr("The flags have a %1 that is never closed.").arg(quote)};
    return words;
}

QString joinFlags(const QStringList& flags)
{
    const auto isPlain = [](QChar c) { return c.isLetterOrNumber() || u"-_=+,./:@%"_s.contains(c); };
    QStringList words;
    for (QString flag : flags) {
        const bool needsQuotes = flag.isEmpty() || !std::ranges::all_of(flag, isPlain);
        words.append(needsQuotes ? QString(u'\'' + flag.replace(u'\'', "'\\''"_L1) + u'\'') : flag);
    }
    return words.join(u' ');
}

bool takesValue(const QString& flag)
{
    return isAnyOf(flag, {"-D",      "-U",         "-I",        "-x",          "-include", "-imacros",       "-isystem",
                          "-iquote", "-idirafter", "-isysroot", "-Xassembler", "-Xlinker", "-Xpreprocessor", "--param",
                          "-L",      "-l",         "-B",        "-specs",      "-wrapper", "--sysroot"});
}

QStringList withoutOutputs(const QStringList& flags)
{
    QStringList kept;
    for (qsizetype index = 0; index < flags.size(); ++index) {
        const QString& flag = flags[index];
        if (takesValue(flag))
            kept += flags.mid(index++, 2);
        else if (namesOutputInNextWord(flag))
            ++index;
        // Fortran's folder for new modules is also searched for those that are there.
        else if (flag.startsWith("-J"_L1))
            kept << "-I"_L1 + (flag.size() > 2 ? flag.mid(2) : flags.value(++index));
        else if (!onlyConcernsOutput(flag))
            kept << flag;
    }
    return kept;
}

QString describeFlagsLeftOut(QStringList flags)
{
    flags.removeIf(std::not_fn(asksForSideFiles));
    if (flags.isEmpty())
        return {};
    return Sentences::tr("Left out, since Gimlet makes its own dumps and writes nothing beside your files: %1.")
        .arg(joinFlags(flags));
}

Result<QStringList> flagsForCapture(const QStringList& flags)
{
    const QStringList kept = withoutOutputs(flags);
    QString linkTimeFlag;
    for (qsizetype index = 0; index < kept.size(); ++index) {
        const QString& flag = kept[index];
        if (isAnyOf(flag,
                    {"-E", "-M", "-MM", "-fsyntax-only", "-dx", "-###", "--version", "-dumpversion", "-dumpmachine"}) ||
            startsWithAny(flag, {"--help", "-print-"}))
            return Failure{Sentences::tr("With %1, GCC compiles nothing. Remove that flag.").arg(flag)};
        if (flag == "-flto"_L1 || flag.startsWith("-flto="_L1) || flag == "-fno-lto"_L1)
            linkTimeFlag = flag == "-fno-lto"_L1 ? QString() : flag;

        if (takesValue(flag) && ++index == kept.size())
            return Failure{Sentences::tr("The flag %1 needs a value after it.").arg(flag)};
    }
    if (!linkTimeFlag.isEmpty() && !kept.contains("-ffat-lto-objects"_L1)) {
        return Failure{Sentences::tr("With %1, GCC optimizes when linking and makes no code for one file. Add -fno-lto "
                                     "to see the code without it.")
                           .arg(linkTimeFlag)};
    }
    return kept;
}

QString explicitLanguage(const QStringList& flags)
{
    QString language;
    for (qsizetype index = 0; index < flags.size(); ++index) {
        if (flags[index].startsWith("-x"_L1))
            language = flags[index].size() > 2 ? flags[index].mid(2) : flags.value(index + 1);
    }
    return language == "none"_L1 ? QString() : language;
}

Language languageOf(const QString& path, const QStringList& flags)
{
    if (const QString named = explicitLanguage(flags); !named.isEmpty()) {
        if (named.startsWith("c++"_L1))
            return Language::Cpp;
        return named.startsWith(u'c') ? Language::C : named.startsWith(u'f') ? Language::Fortran : Language::Other;
    }
    const QString ending = QFileInfo(path).suffix();
    if (isAnyOf(ending, {"tiny", "hello"}))
        return ending == "tiny"_L1 ? Language::Tiny : Language::Hello;
    if (isAnyOf(ending, {"c", "h", "i"}))
        return Language::C;
    if (isAnyOf(ending, {"cc", "cp", "cxx", "cpp", "CPP", "c++", "C", "ii"}) || isCppHeaderEnding(ending))
        return Language::Cpp;
    return isAnyOf(ending.toLower(), {"f", "for", "ftn", "fpp", "f90", "f95", "f03", "f08"}) ? Language::Fortran
                                                                                             : Language::Other;
}

QStringList runtimeLibraries(const QString& path, const QStringList& flags)
{
    const Language language = languageOf(path, flags);
    if (language != Language::Cpp && language != Language::Fortran)
        return {};
    return {language == Language::Cpp ? u"-lstdc++"_s : u"-lgfortran"_s, u"-lm"_s};
}

QStringList flagsForHeader(const QString& path, const QStringList& flags)
{
    const QString ending = QFileInfo(path).suffix();
    if (!explicitLanguage(flags).isEmpty() || (ending != u'h' && !isCppHeaderEnding(ending)))
        return {};
    return {ending == u'h' ? u"-xc"_s : u"-xc++"_s};
}

QString pathForCompiler(const QString& path)
{
    return path.startsWith(u'-') || path.startsWith(u'@') ? "./"_L1 + path : path;
}

} // namespace gimlet
