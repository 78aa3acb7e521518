#pragma once

#include "listings/Listing.h"

namespace gimlet {

struct AssemblyOptions {
    bool wholeFile = false;
    bool directives = false;
    bool demangled = true;

    bool operator==(const AssemblyOptions&) const = default;
};

class AssemblyListing : public Listing {
public:
    /// `links` is null where there is no function; the whole file is listed then.
    AssemblyListing(CompilationPtr compilation, LinksPtr links, AssemblyOptions options);

    [[nodiscard]] int rowCount() const override { return int(m_lines.size()); }
    [[nodiscard]] Row row(int index) const override;
    [[nodiscard]] QString text(int index) const override;
    [[nodiscard]] RowMarks marks(const Focus& focus) const override;
    [[nodiscard]] std::optional<int> jumpTarget(int index, int column) const override;

    [[nodiscard]] bool shows(const CompilationPtr& compilation, const LinksPtr& links, AssemblyOptions options) const
    {
        return compilation == m_compilation && links == m_links && options == m_options;
    }

    /// The function whose symbol stands at this place.
    [[nodiscard]] std::optional<std::string> functionNamedAt(int index, int column) const;
    /// The function whose code this row is part of.
    [[nodiscard]] std::optional<std::string> functionAround(int index) const;
    [[nodiscard]] AsmLineId lineOf(int index) const { return m_lines[std::size_t(index)]; }
    /// The row of a line, or the first after it if it is hidden.
    [[nodiscard]] int rowOf(AsmLineId line) const;

private:
    [[nodiscard]] const AsmLine& lineAt(int index) const;

    [[nodiscard]] std::string symbolAt(int index, int column) const;

    CompilationPtr m_compilation;
    LinksPtr m_links;
    AssemblyOptions m_options;
    std::vector<AsmLineId> m_lines;
};

} // namespace gimlet
