#include "commands/Commands.h"
#include "commands/Output.h"
#include "lessons/LessonCheck.h"
#include "lessons/LessonReader.h"
#include "lessons/Requirements.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr qsizetype mostLinesQuoted = 40;

} // namespace

Result<Report> checkLessonCommand(const Subject& subject)
{
    const Result<Lesson> lesson = readLesson(subject.options.input);
    if (!lesson)
        return lesson.failure();
    if (const QStringList items = needsConsent(*lesson); !items.isEmpty() && !subject.options.trust)
        return needsTrust(lesson->path, items);
    const LessonVerdict verdict = checkLesson(*lesson, subject.explorer, subject.stop);
    for (const QString& warning : verdict.warnings)
        printError(warning);
    Report report;
    QJsonArray faults;
    for (const auto& [line, message, lines] : verdict.faults) {
        faults << QJsonObject{
            {u"line"_s, line}, {u"message"_s, message}, {u"found"_s, QJsonArray::fromStringList(lines)}};
        report.text += messageAt(lesson->path, line, message) + u'\n';
        for (const QString& found : lines.mid(0, mostLinesQuoted))
            report.text += u"    %1\n"_s.arg(found);
        if (lines.size() > mostLinesQuoted)
            report.text += u"    …\n"_s;
    }
    report.text += u"Steps: %1. Checks that hold: %2. Faults: %3.\n"_s.arg(lesson->stepCount())
                       .arg(verdict.claimsThatHold)
                       .arg(faults.size());
    report.json = {{u"title"_s, lesson->title()},
                   {u"steps"_s, lesson->stepCount()},
                   {u"checks_that_hold"_s, verdict.claimsThatHold},
                   {u"faults"_s, faults}};
    report.status = faults.isEmpty() ? ExitStatus::Done : ExitStatus::BadInput;
    return report;
}

} // namespace gimlet
