#pragma once

#include "languages/driver/Source.h"

namespace gimlet::languages {

enum class Severity { Error, Warning, Note };

struct ReportStyle {
    bool showsCaret = true;
    /// Absent: if standard error is a terminal.
    std::optional<bool> isColoured;
    /// 0 is no limit.
    std::size_t mostErrors = 100;
};

/// Prints diagnostics as GCC does, on standard error.
class Reporter {
public:
    Reporter(const Source& source, const ReportStyle& style);

    void report(Severity severity, const Origin& origin, std::string_view text) const;
    /// In the order of the text.
    void report(std::vector<Error> errors) const;

private:
    [[nodiscard]] std::string excerpt(const Origin& origin, std::string_view colour) const;
    [[nodiscard]] std::string painted(std::string_view text, std::string_view colour) const;

    const Source& m_source;
    ReportStyle m_style;
    bool m_isColoured;
};

std::string_view nameOf(Severity severity);

} // namespace gimlet::languages
