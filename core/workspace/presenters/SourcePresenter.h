#pragma once

#include "listings/Listing.h"
#include "session/Navigator.h"
#include "session/RunMarks.h"
#include "source/TextDrift.h"

namespace gimlet {

/// Text of the editor. Rows count from 0 and columns count UTF-16 units, as the editor's do.
struct EditorRange {
    TextPlace begin;
    TextPlace end;

    bool operator==(const EditorRange&) const = default;
};

struct PlacedDiagnostic {
    Diagnostic diagnostic;
    /// Absent if it is in another file, or in text that has been edited since.
    std::optional<EditorRange> range;
};

/// Stands between the editor, which counts characters of the present text, and the links, which count bytes of the
/// text that was compiled.
class SourcePresenter : public QObject {
    Q_OBJECT

public:
    SourcePresenter(Document& document, Builder& builder, Navigator& navigator);

    /// Absent while the text is being parsed.
    [[nodiscard]] std::optional<std::vector<std::pair<Span, TokenKind>>> colours(int row) const;
    /// The number by which other panes know this row, if the function has code from it; otherwise 0.
    [[nodiscard]] int lineWithCode(int row) const;
    [[nodiscard]] std::vector<Link<EditorRange>> selected() const { return marksOf(m_navigator.selection().focus); }
    [[nodiscard]] std::vector<Link<EditorRange>> hovered() const { return marksOf(m_navigator.hovered()); }
    [[nodiscard]] std::vector<PlacedDiagnostic> diagnostics() const;
    /// Where bytes of the text that the links are of are now; absent if they have been edited.
    [[nodiscard]] std::optional<EditorRange> presentPlaceOf(TextRange compiled) const;
    /// The name at a place; empty in a comment or a string.
    [[nodiscard]] QString wordAt(TextPlace place) const;
    [[nodiscard]] bool isBusy() const { return m_parseJob.isRunning(); }

    void showRun(RunMarks& marks);
    /// The expressions of the instruction that runs next.
    [[nodiscard]] std::vector<Link<EditorRange>> running() const;
    [[nodiscard]] bool hasBreakpoint(int row) const { return m_run->breakpoints().lines.contains(row + 1); }
    void toggleBreakpoint(int row) { m_run->toggleLine(row + 1); }

    /// An empty range is a caret.
    void moveCaret(EditorRange range, Navigator::Move move);
    void hover(std::optional<TextPlace> place);
    /// Selects a line, counted from 1.
    void goToLine(int line);
    void goTo(TextPlace place);

Q_SIGNALS:
    void coloursChanged();
    void marksChanged();
    /// The selection is another, and should be in view.
    void selectionChanged();
    void hoverChanged();
    void diagnosticsChanged();
    void caretRequested(gimlet::TextPlace place);

private:
    void followDocument();
    void followContent();
    void measureDrift();
    void putCaretInFunction();
    void selectAtCaret();
    [[nodiscard]] int offsetOf(TextPlace place) const;
    [[nodiscard]] TextPlace placeOf(int offset) const;
    [[nodiscard]] EditorRange editorRange(TextRange range) const { return {placeOf(range.begin), placeOf(range.end)}; }
    [[nodiscard]] std::vector<Link<EditorRange>> marksOf(const Focus& focus) const;

    Document& m_document;
    Builder& m_builder;
    Navigator& m_navigator;
    RunMarks* m_run = nullptr;
    SourceMapPtr m_source;
    bool m_parsed = false;
    /// From the text whose links are shown, and from the text of GCC's last run.
    TextDrift m_linkDrift;
    TextDrift m_diagnosticDrift;
    TextRange m_caret;
    /// The caret moved to where there were no links yet.
    bool m_caretAwaitsLinks = false;
    std::string m_function;
    LatestJob m_parseJob;
};

} // namespace gimlet
