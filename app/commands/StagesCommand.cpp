#include "commands/Commands.h"
#include "commands/Json.h"
#include "listings/StageListing.h"
#include "toolchain/Flags.h"

using namespace Qt::StringLiterals;

namespace gimlet {

Result<Report> stagesCommand(const Subject& subject)
{
    static constexpr std::array names{"preprocess"_L1, "compile"_L1, "assemble"_L1, "link"_L1};
    Report report{functionFields(subject.journey.get()), {}};
    QJsonArray stages;
    for (const Stage stage : allStages) {
        Result<StageReport> made =
            reportOn(stage, *subject.compilation, subject.journey ? subject.journey->function().symbol : std::string(),
                     subject.stop);
        if (!made)
            return made.failure();
        QStringList output;
        for (const StageLine& line : made->lines) {
            if (line.folded == 0)
                output << line.text;
        }
        stages << QJsonObject{{u"name"_s, QString(names.at(std::size_t(stage)))},
                              {u"command"_s, joinFlags(made->command.words)},
                              {u"input_file"_s, made->command.input},
                              {u"output_file"_s, made->command.output},
                              {u"output"_s, output.join(u'\n')}};
        const StageListing listing(std::make_shared<const StageReport>(std::move(*made)),
                                   subject.compilation->build.source, {}, {});
        report.text += u"== %1\n%2\n"_s.arg(describe(stage), textOf(listing));
    }
    report.json["stages"_L1] = stages;
    report.json["gimlet_flags"_L1] = QJsonArray::fromStringList(Invocation::ownFlags());
    return report;
}

} // namespace gimlet
