#pragma once

#include "contents/SourceEditor.h"

namespace gimlet {

/// The strip left of the editor: line numbers, breakpoints, and a mark for each diagnostic or remark.
class SourceMargin : public QWidget {
public:
    SourceMargin(SourceEditor& editor, SourcePresenter& presenter, const SourceNotes& notes);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] int rowAt(QPoint point) const;

    const SourceEditor& m_editor;
    SourcePresenter& m_presenter;
    const SourceNotes& m_notes;
};

} // namespace gimlet
