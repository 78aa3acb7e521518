#include "toolchain/Trust.h"

#include "toolchain/Flags.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr int mostFilesOfFlags = 64;
constexpr qint64 largestFileOfFlags = 1 << 20;

QRegularExpression whole(const QString& pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::DotMatchesEverythingOption);
}

/// GCC reads `@file` wherever it stands, even as the value of a flag. One that cannot be read here stays as it is.
QStringList withFilesRead(QStringList flags, const QString& folder)
{
    int read = 0;
    for (qsizetype index = 0; index < flags.size() && read < mostFilesOfFlags; ++index) {
        QFile file(QDir(folder).filePath(flags[index].mid(1)));
        if (!flags[index].startsWith(u'@') || !QFileInfo(file).isFile() || file.size() > largestFileOfFlags ||
            !file.open(QIODevice::ReadOnly))
            continue;
        if (const Result<QStringList> words = splitFlags(QString::fromUtf8(file.readAll()))) {
            flags = flags.first(index) + *words + flags.mid(index + 1);
            ++read;
            --index;
        }
    }
    return flags;
}

/// What is handed on to the preprocessor, the assembler or the linker.
bool isHarmlessFor(QChar tool, const QString& words)
{
    static const QRegularExpression forPreprocessor = whole(uR"((-[DUI][^@,][^,]*,?)+)"_s);
    static const QRegularExpression forAssembler = whole(
        uR"(((-m[\w=+.-]+|--(32|64|noexecstack|gdwarf[-\d]*|(no)?compress-debug-sections|fatal-warnings|no-warn)),?)+)"_s);
    static const QRegularExpression forLinker = whole(
        uR"(((-z,?[\w=-]+|-O\d|--((no-)?as-needed|gc-sections|sort-common|build-id|no-undefined|hash-style=\w+)),?)+)"_s);
    return (tool == u'p' ? forPreprocessor : tool == u'a' ? forAssembler : forLinker).match(words).hasMatch();
}

/// An `-f` flag can name a file or a program only after `=`, so those that have one are listed.
bool isHarmlessFeature(const QString& flag)
{
    static const QRegularExpression loads =
        whole(uR"(-f(plugin|module|self-test|report-bug|offload|ltrans|wpa|deps|preprocessed).*)"_s);
    static const QRegularExpression withValue = whole(
        uR"(-f(no-)?(abi-\w+|align-\w+|aligned-new|(debug|file|macro)-prefix-map|cf-protection|(constexpr|template)-[\w-]+|)"
        uR"(diagnostics-(color|urls|column-\w+|show-location)|excess-precision|(exec|input|wide-exec)-charset|fp-contract|)"
        uR"(inline-limit|lto(-partition)?|max-errors|message-length|patchable-function-entry|pack-struct|random-seed|)"
        uR"(sanitize(-\w+)?|(simd|vect)-cost-model|stack-(check|reuse)|strict-flex-arrays|tabstop|tls-model|)"
        uR"(tree-parallelize-loops|trivial-auto-var-init|visibility|zero-call-used-regs|check|fpe-trap|init-\w+)=.*)"_s);
    return !loads.match(flag).hasMatch() && (!flag.contains(u'=') || withValue.match(flag).hasMatch());
}

bool isHarmless(const QString& flag, const QString& value)
{
    // The driver hands a value on as a word of its own, and the compiler proper would then read `@file`.
    static const QRegularExpression plain = whole(
        uR"(-([DUI]|include|imacros|isystem|iquote|idirafter|isysroot)[^@].*|-(O|g|m|std=|pedantic)[\w=+.,-]*|)"
        uR"(-W(?![pal],).*|--param=?[\w-]+=[\w.-]+|-x(none|c|c\+\+|(c\+\+-)?cpp-output|f(77|95)(-cpp-input)?)|)"
        uR"(-(w|ansi|p|pg|pthread|nostdinc(\+\+)?|undef|trigraphs|cpp|nocpp|(no-)?pie|static|shared|rdynamic|nostdlib)|--coverage)"_s);
    // GCC may pair the words otherwise than we do: a zero byte cuts one short, and some flags that pass for plain take
    // the next word. What we took for a value would then be a flag.
    if ((flag + value).contains(QChar::Null) || (value.startsWith(u'-') && !flag.startsWith("-X"_L1)))
        return false;
    if (flag.startsWith("-X"_L1))
        return flag.size() > 2 && !value.contains(u',') && isHarmlessFor(flag[2], value);
    if (flag.startsWith("-W"_L1) && flag.indexOf(u',') == 3)
        return isHarmlessFor(flag[2], flag.mid(4));
    return flag.startsWith("-f"_L1) ? isHarmlessFeature(flag) : plain.match(flag + value).hasMatch();
}

} // namespace

VettedFlags vetFlags(const QStringList& flags, const QString& folder)
{
    VettedFlags vetted{withoutOutputs(withFilesRead(flags, folder)), {}, {}};
    for (qsizetype index = 0; index < vetted.all.size();) {
        const QStringList words = vetted.all.mid(index, takesValue(vetted.all[index]) ? 2 : 1);
        index += words.size();
        if (isHarmless(words.front(), words.value(1)))
            vetted.harmless += words;
        else
            vetted.doubtful << joinFlags(words);
    }
    return vetted;
}

} // namespace gimlet
