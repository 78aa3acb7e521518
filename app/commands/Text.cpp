#include "commands/Commands.h"
#include "listings/Listing.h"

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr int noteColumn = 60;
constexpr int rowsOfContext = 2;

QString lineOf(const Listing& listing, const Row& row, const QString& note)
{
    const bool isHeading = row.style == RowStyle::Heading;
    const QString gutter = listing.gutterWidth() > 0 && !isHeading
                               ? row.gutter.rightJustified(listing.gutterWidth() + 2) + "  "_L1
                               : QString();
    const QString text = gutter + row.text;
    return (note.isEmpty() ? text : text.leftJustified(isHeading ? 0 : noteColumn) + "  "_L1 + note) + u'\n';
}

bool isNearChange(const Listing& listing, int index)
{
    for (int near = std::max(0, index - rowsOfContext); near <= index + rowsOfContext && near < listing.rowCount();
         ++near) {
        if (listing.isChanged(near))
            return true;
    }
    return false;
}

} // namespace

QString textOf(const Listing& listing, bool changesOnly)
{
    QString text;
    // The heading of the block that a change is in, however far above it is.
    QString heading;
    bool skipped = false;
    for (int index = 0; index < listing.rowCount(); ++index) {
        const Row row = listing.row(index);
        if (!changesOnly) {
            text += lineOf(listing, row, row.note);
            continue;
        }
        const bool saysMore = row.change == RowChange::Moved || row.change == RowChange::Added;
        const QString line = signOf(row.change) + u" "_s +
                             lineOf(listing, row,
                                    row.style == RowStyle::Heading ? row.note
                                    : saysMore                     ? row.tip
                                                                   : QString());
        if (!isNearChange(listing, index)) {
            heading = row.style == RowStyle::Heading ? line : heading;
            skipped = true;
            continue;
        }
        text += std::exchange(skipped, false) && !text.isEmpty() ? u"  …\n"_s : QString();
        text += (row.style == RowStyle::Heading ? QString() : heading) + line;
        heading.clear();
    }
    return text;
}

} // namespace gimlet
