#pragma once

#include "lessons/Claim.h"
#include "lessons/Scene.h"

#include <vector>

namespace gimlet {

/// One of the predictions that a question offers.
struct Choice {
    /// Markdown.
    QString text;
    bool isRight = false;
};

/// What one press of Next brings: the introduction, a step, or a step's answer.
struct Page {
    enum class Kind { Reading, Question, Answer };

    Kind kind = Kind::Reading;
    /// Counted from 1; the introduction is 0.
    int step = 0;
    /// The line of its heading.
    int line = 0;
    /// The step's title and this page's prose, as Markdown.
    QString title;
    QString text;
    std::vector<Choice> choices;
    Scene scene;
    std::vector<Claim> claims;
};

struct Lesson {
    QString path;
    /// What the text describes: GCC's major version, and the machine of the default compiler. Either can be absent.
    std::optional<int> gccVersion;
    QString machine;
    /// The introduction and at least one more. An answer follows its question.
    std::vector<Page> pages;

    [[nodiscard]] const QString& title() const { return pages.front().title; }
    /// The first paragraph.
    [[nodiscard]] QString summary() const { return pages.front().text.section(QLatin1StringView("\n\n"), 0, 0); }
    [[nodiscard]] int stepCount() const { return pages.back().step; }
};

} // namespace gimlet
