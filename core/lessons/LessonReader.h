#pragma once

#include "lessons/Lesson.h"

namespace gimlet {

/// By its ending.
bool namesLesson(const QString& path);

/// A failure starts with the path and the line, as a compiler's message does.
Result<Lesson> readLesson(const QString& path);
Result<Lesson> readLesson(const QString& path, const QByteArray& bytes);

/// Those that come with Gimlet, in the order in which they build on each other.
QStringList builtInLessonPaths();

struct ListedLesson {
    QString path;
    /// With its number.
    QString title;
    QString summary;
};

QList<ListedLesson> builtInLessons();

/// `path:line: message`
QString messageAt(const QString& path, int line, const QString& message);

} // namespace gimlet
