#include "listings/StageReport.h"

#include "dumps/PreprocessedReader.h"
#include "ir/Symbol.h"
#include "ir/Text.h"
#include "links/Wording.h"
#include "process/Sentences.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

using Lines = std::vector<StageLine>;
using Product = StageRunner::Product;

constexpr int bytesWidth = 24;

void addPart(Lines& lines, const QString& title, const QStringList& texts)
{
    lines.push_back({title, RowStyle::Heading});
    for (const QString& text : texts)
        lines.push_back({QString(text).replace(u'\t', "  "_L1)});
}

Lines preprocessed(const QByteArray& text, const SourceMap& source)
{
    Lines lines;
    std::optional<std::size_t> fold;
    for (const PreprocessedLine& line : readPreprocessed({text.constData(), std::size_t(text.size())})) {
        if (line.include.empty()) {
            const int number = source.lines().lineOf(line.location).value_or(0);
            lines.push_back(
                {toQString(line.text), RowStyle::Code, number > 0 ? QString::number(number) : QString(), number});
            fold.reset();
            continue;
        }
        if (!fold || lines[*fold].text != toQString(line.include)) {
            fold = lines.size();
            lines.push_back({toQString(line.include), RowStyle::Heading});
        }
        ++lines[*fold].folded;
        lines.push_back({toQString(line.text), RowStyle::Faint});
    }
    return lines;
}

/// The assembler's listing has `12 0004 4863F6` and a tab before each line that makes bytes.
QHash<int, QString> bytesByLine(const QByteArray& listing)
{
    static const QRegularExpression entry(uR"(^ *(\d+) ([0-9a-f]{4,}) ([0-9A-F ]+)\t)"_s,
                                          QRegularExpression::MultilineOption);
    QHash<int, QString> bytes;
    for (const QRegularExpressionMatch& match : entry.globalMatch(QString::fromUtf8(listing))) {
        const QByteArray digits = QByteArray::fromHex(match.captured(3).toLatin1()).toHex(' ');
        bytes.insert(match.captured(1).toInt(), match.captured(2) + "  "_L1 + QString::fromLatin1(digits));
    }
    return bytes;
}

/// The assembly as the panes have it, which holds each line of the file that is not empty.
Lines assemblyLines(const QByteArray& text, const Assembly& shown, const std::optional<QHash<int, QString>>& bytes)
{
    Lines lines;
    AsmLineId id(0);
    int number = 0;
    for (std::string_view rest(text.constData(), std::size_t(text.size())); !rest.empty();) {
        const std::string_view raw = trimmed(takeUntil(rest, '\n'));
        ++number;
        if (raw.empty())
            continue;
        const AsmLineId own = std::exchange(id, id.next());
        const AsmLine* line =
            shown.lines.ids().contains(own) && raw.starts_with(shown.lines[own].text) ? &shown.lines[own] : nullptr;
        const std::string_view code = line ? line->text : raw;
        if (bytes && line && !line->isProgram() && !bytes->contains(number))
            continue;
        const QString margin = bytes ? bytes->value(number).leftJustified(bytesWidth + 6) + u' ' : QString();
        lines.push_back({margin + (code.ends_with(':') ? QString() : u"  "_s) + toQString(code).replace(u'\t', u' '),
                         !line || line->isProgram() ? RowStyle::Code : RowStyle::Faint});
        if (line && line->kind == AsmLineKind::Instruction)
            lines.back().origin = own;
    }
    return lines;
}

QStringList undefinedSymbols(const StageRunner& runner)
{
    QStringList symbols;
    for (const QString& line : runner.objdump(Product::Object, {u"-t"_s}).split(u'\n').filter("*UND*"_L1))
        symbols << line.section(u' ', -1);
    return symbols;
}

/// The instructions of a function that have a relocation, each before and after linking.
QStringList relocatedInstructions(const StageRunner& runner, const std::string& function)
{
    static const QRegularExpression instruction(uR"(^ +[0-9a-f]+:\t.*$)"_s, QRegularExpression::MultilineOption);
    const auto instructionsOf = [&](Product product) {
        QStringList found;
        for (const QRegularExpressionMatch& match :
             instruction.globalMatch(runner.objdump(product, {u"-r"_s, "--disassemble="_L1 + toQString(function)})))
            found << match.captured().simplified();
        return found;
    };
    const QStringList before = instructionsOf(Product::Object);
    QStringList after = instructionsOf(Product::Program);
    // A linker that shortens code leaves nothing to pair them by.
    if (before.size() != after.size())
        return after;
    QStringList lines;
    for (qsizetype index = 0; index < before.size(); ++index) {
        if (before[index].contains(": R_"_L1))
            lines << Sentences::tr("before  %1").arg(before[index]) << Sentences::tr("after   %1").arg(after[index]);
    }
    return lines;
}

Lines linked(StageRunner& runner, const Compilation& compilation, const std::string& function)
{
    const QStringList symbols = undefinedSymbols(runner);
    const ProcessResult result = runner.link(symbols);
    const QStringList said = QString::fromUtf8(result.output + result.errors).split(u'\n', Qt::SkipEmptyParts);
    Lines lines;
    const bool lacksMain = result.errors.contains("undefined reference to `main'");
    if (lacksMain) {
        addPart(lines, Sentences::tr("No program was made"),
                {Sentences::tr("%1 has no function main, which the start files call.")
                     .arg(QFileInfo(compilation.build.input.path).fileName()),
                 Sentences::tr("That is as it should be for a part of a program. Add a main to see it linked.")});
    } else if (!result.succeeded() && !result.errors.contains("undefined reference")) {
        addPart(lines, Sentences::tr("No program was made"),
                result.errors.isEmpty() ? QStringList{result.sentence}
                                        : QString::fromUtf8(result.errors).trimmed().split(u'\n'));
    }
    QStringList suppliers;
    for (const QString& symbol : symbols) {
        const auto definition = std::ranges::find_if(
            said, [&](const QString& line) { return line.endsWith(": definition of "_L1 + symbol); });
        const bool isMissing = result.errors.contains("undefined reference to `" + symbol.toUtf8() + '\'');
        const QString supplier = definition != said.end() ? QDir::cleanPath(definition->section(": "_L1, -2, -2))
                                 : isMissing ? Sentences::tr("nothing supplies it: another file or a library is needed")
                                             : Sentences::tr("the linker itself, or nothing needs it");
        suppliers << toQString(demangled(symbol.toStdString())).leftJustified(bytesWidth) + u" ← "_s + supplier;
    }
    addPart(lines, Sentences::tr("Who supplies each undefined symbol"), suppliers);
    if (const QStringList filled =
            result.succeeded() && !function.empty() ? relocatedInstructions(runner, function) : QStringList();
        !filled.isEmpty())
        addPart(lines, Sentences::tr("Addresses that were filled in, in %1").arg(shortName(demangled(function))),
                filled);
    QStringList files;
    for (const QString& line : QString::fromUtf8(result.output).split(u'\n', Qt::SkipEmptyParts))
        files << QDir::cleanPath(line);
    files.removeDuplicates();
    addPart(lines, Sentences::tr("Start files and libraries, in the order in which they are read"), files);
    return lines;
}

Result<Lines> linesOf(Stage stage, const Compilation& compilation, const std::string& function,
                      const std::stop_token& stop)
{
    StageRunner runner(*compilation.toolchain, compilation.build.input, stop);
    const Result<QByteArray> text = stage == Stage::Preprocess ? runner.preprocess() : runner.compile();
    if (!text)
        return text.failure();
    if (stage == Stage::Preprocess)
        return preprocessed(*text, *compilation.build.source);
    // Until the check is done, the panes have only a part of the assembly, with other numbers.
    const Assembly none;
    const Assembly& shown = compilation.isChecked ? *compilation.assembly : none;
    if (stage == Stage::Compile)
        return assemblyLines(*text, shown, {});
    const Result<QByteArray> listing = runner.assemble();
    if (!listing)
        return listing.failure();
    if (stage == Stage::Link)
        return linked(runner, compilation, function);
    Lines lines{{Sentences::tr("Addresses within their sections, and bytes"), RowStyle::Heading}};
    std::ranges::move(assemblyLines(*text, shown, bytesByLine(*listing)), std::back_inserter(lines));
    addPart(lines, Sentences::tr("Sections"), runner.objdump(Product::Object, {u"-h"_s}).split(u'\n').mid(1));
    addPart(lines, Sentences::tr("Symbols"), runner.objdump(Product::Object, {u"-tC"_s}).split(u'\n').mid(1));
    addPart(lines, Sentences::tr("Relocations that are still open"),
            runner.objdump(Product::Object, {u"-rC"_s}).split(u'\n', Qt::SkipEmptyParts));
    return lines;
}

} // namespace

QString describe(Stage stage)
{
    return std::array{Sentences::tr("Preprocess"), Sentences::tr("Compile"), Sentences::tr("Assemble"),
                      Sentences::tr("Link")}
        .at(std::size_t(stage));
}

Result<StageReport> reportOn(Stage stage, const Compilation& compilation, const std::string& function,
                             const std::stop_token& stop)
{
    if (!compilation.toolchain)
        return needsSource();
    const auto commands = stageCommands(*compilation.toolchain, compilation.build.input, stop);
    if (!commands)
        return commands.failure();
    const StageCommand& command = commands->at(std::size_t(stage));
    if (compilation.toolchain->isMrmr16() && stage >= Stage::Assemble) {
        const QString reason =
            stage == Stage::Assemble
                ? Sentences::tr(
                      "mrmr16 has no assembler, since its encodings are unknown. The simulator runs the text.")
                : Sentences::tr(
                      "mrmr16 has no linker. The simulator adds the runtime and gives each label its address.");
        return StageReport{stage, {}, {{reason, RowStyle::Faint}}};
    }
    if (command.words.isEmpty())
        return StageReport{
            stage,
            command,
            {{Sentences::tr("The driver runs no program of its own for this stage of this file."), RowStyle::Faint}}};
    Result<Lines> lines = linesOf(stage, compilation, function, stop);
    if (lines)
        return StageReport{stage, command, std::move(*lines)};
    StageReport report{stage, command, {}};
    addPart(report.lines, Sentences::tr("The stage failed"), lines.failure().message.split(u'\n'));
    return report;
}

} // namespace gimlet
