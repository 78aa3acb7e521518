#include "exports/Sheet.h"

#include "process/Sentences.h"

namespace gimlet {
namespace {

constexpr int mostRows = 20'000;

} // namespace

std::optional<Failure> checkSize(const Sheet& sheet)
{
    for (const Sheet::Column& column : sheet.columns) {
        if (column.listing->rowCount() > mostRows)
            return Failure{Sentences::tr("This pane has %1 rows, and a picture holds at most %2.")
                               .arg(column.listing->rowCount())
                               .arg(mostRows)};
    }
    return std::nullopt;
}

} // namespace gimlet
