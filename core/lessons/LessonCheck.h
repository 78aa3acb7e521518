#pragma once

#include "lessons/Lesson.h"

#include <stop_token>

namespace gimlet {

class Explorer;

/// A check that does not hold, or a page that cannot be shown.
struct LessonFault {
    int line = 0;
    QString message;
    /// What the check found there.
    QStringList lines;
};

struct LessonVerdict {
    int claimsThatHold = 0;
    std::vector<LessonFault> faults;
    /// Where the compiler is not the one that the lesson describes.
    QStringList warnings;
};

/// Compiles a scene, and waits for the check against the plain compile.
Result<LinksPtr> compileScene(const Scene& scene, Explorer& explorer, const std::stop_token& stop);

/// Runs every page on the real compiler. The caller has seen to `needsConsent`.
LessonVerdict checkLesson(const Lesson& lesson, Explorer& explorer, const std::stop_token& stop);

} // namespace gimlet
