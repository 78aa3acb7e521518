#include "lessons/LessonReader.h"

#include "source/SourceFile.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr qint64 lessonSizeLimit = 256 << 10;
/// Each has a letter.
constexpr std::size_t mostChoices = 26;

/// Splits the Markdown at its headings and takes out the fenced blocks that are Gimlet's. The rest stays prose.
class Reader {
    Q_DECLARE_TR_FUNCTIONS(LessonReader)

public:
    Reader(const QString& path, const QString& text) : m_lines(text.split(u'\n')) { m_lesson.path = path; }

    Result<Lesson> read()
    {
        while (m_line < m_lines.size()) {
            if (const std::optional<Failure> failure = take(m_lines[m_line++]))
                return *failure;
        }
        if (m_lesson.pages.size() < 2)
            return failureAt(1, tr("A lesson needs a title after # and at least one step after ##."));
        for (Page& one : m_lesson.pages) {
            one.text = one.text.trimmed();
            if (const std::optional<QString> fault = faultOf(one))
                return failureAt(one.line, *fault);
        }
        return m_lesson;
    }

private:
    struct Fenced {
        int line = 0;
        QStringList lines;
    };

    [[nodiscard]] Failure failureAt(int line, const QString& message) const
    {
        return {messageAt(m_lesson.path, line, message)};
    }

    Page& page() { return m_lesson.pages.back(); }

    std::optional<Failure> take(const QString& line)
    {
        static const QRegularExpression heading(uR"(^(#{1,3})\s+(\S.*?)(\s+#+)?\s*$)"_s);
        static const QRegularExpression fence(uR"(^ {0,3}(`{3,}|~{3,})([^`]*)$)"_s);
        static const QRegularExpression choice(uR"(^\s*[-*+]\s+\[([ xX])\]\s+(\S.*)$)"_s);
        const QRegularExpressionMatch title = heading.match(line);
        const qsizetype level = title.capturedLength(1);
        if (m_lesson.pages.empty() && level != 1)
            return line.trimmed().isEmpty()
                       ? std::nullopt
                       : std::optional(failureAt(m_line, tr("A lesson starts with # and its title.")));
        if (level == 1 || level == 2 || title.captured(2).compare("Answer"_L1, Qt::CaseInsensitive) == 0)
            return startPage(level, title.captured(2));
        if (const QRegularExpressionMatch opening = fence.match(line); opening.hasMatch())
            return takeFenced(opening.captured(1), opening.captured(2).simplified().split(u' '));
        if (const QRegularExpressionMatch item = choice.match(line); item.hasMatch())
            page().choices.push_back({item.captured(2).trimmed(), item.captured(1) != u' '});
        else
            page().text += line + u'\n';
        return std::nullopt;
    }

    std::optional<Failure> startPage(qsizetype level, const QString& title)
    {
        if (m_lesson.pages.empty()) {
            m_lesson.pages.push_back({.line = m_line, .title = title});
            return std::nullopt;
        }
        if (level == 1)
            return failureAt(m_line, tr("A lesson has one title. A step starts with ##."));
        Page next{.step = page().step + 1, .line = m_line, .title = title, .scene = page().scene};
        next.scene.emphasis = {};
        if (level == 3) {
            if (page().step == 0 || page().kind == Page::Kind::Answer)
                return failureAt(m_line, tr("An answer needs a step of its own before it, which starts with ##."));
            page().kind = Page::Kind::Question;
            next.kind = Page::Kind::Answer;
            next.step = page().step;
            next.title = page().title;
        }
        m_lesson.pages.push_back(std::move(next));
        return std::nullopt;
    }

    std::optional<Failure> takeFenced(const QString& fence, const QStringList& info)
    {
        const QRegularExpression closing(uR"(^ {0,3}%1+\s*$)"_s.arg(fence));
        const qsizetype end = m_lines.indexOf(closing, m_line);
        if (end < 0)
            return failureAt(m_line, tr("This block has no closing %1.").arg(fence));
        const Fenced block{m_line, m_lines.mid(m_line, end - m_line)};
        m_line = int(end) + 1;
        if (info.front() == "gimlet"_L1)
            return takeEachLine(block, &Reader::takeSetting);
        if (info.front() == "check"_L1)
            return takeEachLine(block, &Reader::takeClaim);
        if (info.size() > 1)
            return takeProgram(info[1], block);
        // A slip in the word would otherwise print the checks, and so the answer, and check nothing.
        if (info.front().toLower().startsWith("check"_L1) || info.front().toLower().startsWith("gimlet"_L1))
            return failureAt(block.line, tr("Gimlet's blocks are marked gimlet or check, not %1.").arg(info.front()));
        page().text += m_lines.mid(block.line - 1, block.lines.size() + 2).join(u'\n') + u'\n';
        return std::nullopt;
    }

    std::optional<Failure> takeEachLine(const Fenced& block,
                                        std::optional<Failure> (Reader::*takeOne)(const QString&, int))
    {
        int line = block.line;
        for (const QString& text : block.lines) {
            ++line;
            if (text.trimmed().isEmpty())
                continue;
            if (const std::optional<Failure> failure = (this->*takeOne)(text.trimmed(), line))
                return failureAt(line, failure->message);
        }
        return std::nullopt;
    }

    std::optional<Failure> takeSetting(const QString& text, int /*line*/)
    {
        const QString key = text.section(u':', 0, 0).trimmed();
        const QString value = text.section(u':', 1).trimmed();
        if (value.isEmpty())
            return Failure{tr("A setting is a name, a colon and a value, such as %1.").arg("flags: -O2"_L1)};
        if (key != "gcc"_L1 && key != "machine"_L1)
            return page().scene.set(key, value);
        if (page().step > 0)
            return Failure{tr("%1 holds for the whole lesson, so it goes before the first step.").arg(key)};
        if (key == "machine"_L1)
            m_lesson.machine = value;
        else if (value.toInt() > 0)
            m_lesson.gccVersion = value.toInt();
        else
            return Failure{tr("Give GCC's major version alone, such as 12.")};
        return std::nullopt;
    }

    std::optional<Failure> takeClaim(const QString& text, int line)
    {
        const Result<Claim> claim = readClaim(text, line);
        if (!claim)
            return claim.failure();
        page().claims.push_back(*claim);
        return std::nullopt;
    }

    std::optional<Failure> takeProgram(const QString& name, const Fenced& block)
    {
        // GCC gets the name, so it must be neither a flag, a file of flags nor a path.
        static const QRegularExpression plainName(uR"(^\w[\w.-]*\.[\w+]+$)"_s);
        if (!plainName.match(name).hasMatch())
            return failureAt(block.line, tr("A program's name is a plain file name, such as sum.c, not %1.").arg(name));
        page().scene.program = {name, (block.lines.join(u'\n') + u'\n').toUtf8()};
        return std::nullopt;
    }

    static std::optional<QString> faultOf(const Page& one)
    {
        if (one.scene.program.name.isEmpty())
            return tr("The lesson has no program. Put one before the first step, in a block that starts like %1.")
                .arg("```c sum.c"_L1);
        if (!one.choices.empty() && one.kind != Page::Kind::Question)
            return tr("Choices belong to a question, which %1 follows.").arg("### Answer"_L1);
        if (one.choices.size() > mostChoices)
            return tr("A question can have %1 choices at most.").arg(mostChoices);
        if (!one.choices.empty() && std::ranges::none_of(one.choices, &Choice::isRight))
            return tr("None of this step's choices is marked as right with [x].");
        const std::optional<Pick>& pick = one.scene.emphasis.pick;
        if (!one.scene.emphasis.markedName.isEmpty() &&
            (!pick || (pick->place != Place::Gimple && pick->place != Place::Rtl)))
            return tr("To mark a name, select a line of gimple or rtl that has it.");
        return std::nullopt;
    }

    QStringList m_lines;
    /// The number of the line that was read last, which is the index of the next.
    int m_line = 0;
    Lesson m_lesson;
};

} // namespace

bool namesLesson(const QString& path)
{
    return path.endsWith(".md"_L1, Qt::CaseInsensitive);
}

QString messageAt(const QString& path, int line, const QString& message)
{
    return u"%1:%2: %3"_s.arg(path, QString::number(line), message);
}

Result<Lesson> readLesson(const QString& path, const QByteArray& bytes)
{
    if (!bytes.isValidUtf8())
        return Failure{Reader::tr("%1 is not UTF-8. Save it in that encoding.").arg(path)};
    return Reader(path, QString::fromStdString(normalizedText(bytes))).read();
}

Result<Lesson> readLesson(const QString& path)
{
    if (QFileInfo(path).size() > lessonSizeLimit)
        return Failure{
            Reader::tr("%1 is larger than the %2 KB that a lesson may have.").arg(path).arg(lessonSizeLimit >> 10)};
    const Result<QByteArray> bytes = readSourceFile(path);
    if (!bytes)
        return bytes.failure();
    return readLesson(path, *bytes);
}

QStringList builtInLessonPaths()
{
    QStringList paths;
    for (const QFileInfo& file : QDir(u":/lessons"_s).entryInfoList(QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

QList<ListedLesson> builtInLessons()
{
    QList<ListedLesson> lessons;
    for (const QString& path : builtInLessonPaths()) {
        if (const Result<Lesson> lesson = readLesson(path))
            lessons.append(
                {path, u"%1. %2"_s.arg(lessons.size() + 1).arg(lesson->title()), lesson->summary().simplified()});
    }
    return lessons;
}

} // namespace gimlet
