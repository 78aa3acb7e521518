#include "explain/Glossary.h"

#include "ir/Text.h"

#include <QResource>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// In the order of `Glossary`.
constexpr std::array fileNames{"passes"_L1,           "suffixes"_L1,     "comparisons"_L1,    "gimple-operations"_L1,
                               "gimple-functions"_L1, "gimple-names"_L1, "rtl-operations"_L1, "rtl-modes"_L1,
                               "rtl-registers"_L1,    "rtl-notes"_L1};

GlossaryRows readRows(QLatin1StringView name)
{
    const std::string table = QResource(u":/reference/%1.tsv"_s.arg(name)).uncompressedData().toStdString();
    GlossaryRows rows;
    for (std::string_view rest = table; !rest.empty();) {
        std::string_view line = trimmed(takeUntil(rest, '\n'));
        if (line.empty() || line.starts_with('#'))
            continue;
        std::string_view keys = takeUntil(line, '\t');
        std::vector<std::string> columns;
        while (!line.empty())
            columns.emplace_back(takeUntil(line, '\t'));
        while (!keys.empty())
            rows.emplace(trimmed(takeUntil(keys, ',')), GlossaryRow(columns));
    }
    return rows;
}

} // namespace

const GlossaryRows& rowsOf(Glossary glossary)
{
    static const auto all = [] {
        std::array<GlossaryRows, fileNames.size()> tables;
        std::ranges::transform(fileNames, tables.begin(), readRows);
        return tables;
    }();
    return all.at(std::size_t(glossary));
}

const GlossaryRow& lookUp(Glossary glossary, std::string_view key)
{
    static const GlossaryRow none;
    const GlossaryRows& rows = rowsOf(glossary);
    const auto found = rows.find(key);
    return found == rows.end() ? none : found->second;
}

} // namespace gimlet
