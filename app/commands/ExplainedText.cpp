#include "commands/ExplainedText.h"

#include "links/Wording.h"

using namespace Qt::StringLiterals;

namespace gimlet {

QString explainedText(const Listing& listing, Explainer& explainer)
{
    QString text;
    for (int index = 0; index < listing.rowCount(); ++index) {
        const Row row = listing.row(index);
        text += (row.gutter.isEmpty() ? row.text : row.gutter + u' ' + row.text) + u'\n';
        const bool continues = index + 1 < listing.rowCount() && listing.row(index + 1).focus == row.focus;
        if (row.style != RowStyle::Code || continues)
            continue;
        const auto* statement = std::get_if<StatementAt>(&row.focus);
        const auto* line = std::get_if<AsmLineId>(&row.focus);
        if (statement || line)
            text += u"        %1\n"_s.arg(
                toQString((statement ? explainer.explain(*statement) : explainer.explain(*line)).sentence.toString()));
    }
    return text;
}

} // namespace gimlet
