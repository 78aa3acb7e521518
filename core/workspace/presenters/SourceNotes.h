#pragma once

#include "presenters/SourcePresenter.h"
#include "presenters/StagesPresenter.h"
#include "session/Annotator.h"

namespace gimlet {

/// What the editor shows beside its text and over it: the optimizers' remarks, and what left no instruction.
class SourceNotes : public QObject {
    Q_OBJECT

public:
    SourceNotes(SourcePresenter& source, Annotator& annotator, StagesPresenter& stages, Navigator& navigator);

    /// Those that touch the rows from `first` to `last`.
    [[nodiscard]] std::vector<Link<EditorRange>> vanished(int first, int last) const;
    [[nodiscard]] std::vector<const PlacedRemark*> remarksOn(int row) const;
    /// Diagnostics and remarks of a row, and for a character of it, its macro's expansion or the pass that removed it.
    [[nodiscard]] QString tipAsHtml(int row, std::optional<int> column) const;

    /// What the margin shows beside a row, for a screen reader.
    [[nodiscard]] QString marginAsHtml(int row) const;

Q_SIGNALS:
    void changed();

private:
    SourcePresenter& m_source;
    Annotator& m_annotator;
    StagesPresenter& m_stages;
    Navigator& m_navigator;
};

} // namespace gimlet
