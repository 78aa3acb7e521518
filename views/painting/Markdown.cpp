#include "painting/Markdown.h"

#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

#include <vector>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

struct Run {
    int start = 0;
    int length = 0;
    QTextCharFormat format;
    bool isInCodeBlock = false;
};

std::vector<Run> runsOf(const QTextDocument& document)
{
    std::vector<Run> runs;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part)
            runs.push_back({part.fragment().position(), part.fragment().length(), part.fragment().charFormat(),
                            block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage)});
    }
    return runs;
}

} // namespace

QTextDocumentFragment inertMarkdown(const QString& markdown, const Theme& theme)
{
    // A document loads an image when it is laid out, which this one never is.
    QTextDocument document;
    document.setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    const std::vector<Run> runs = runsOf(document);
    for (auto run = runs.rbegin(); run != runs.rend(); ++run) {
        QTextCursor cursor(&document);
        cursor.setPosition(run->start);
        cursor.setPosition(run->start + run->length, QTextCursor::KeepAnchor);
        const QString address = run->format.anchorHref();
        if (run->format.isImageFormat()) {
            cursor.insertText(u"[%1]"_s.arg(run->format.stringProperty(QTextFormat::ImageAltText)), {});
        } else if (run->format.isAnchor() || !address.isEmpty()) {
            const QString text = cursor.selectedText();
            cursor.insertText(address.endsWith(text) ? text : u"%1 (%2)"_s.arg(text, address), {});
        } else if (run->isInCodeBlock || run->format.fontFixedPitch()) {
            QTextCharFormat code;
            code.setFontFamilies(codeFont().families());
            code.setFontWeight(run->format.fontWeight());
            code.setForeground(theme.colourOf(TokenKind::Keyword));

            cursor.setCharFormat(code);
        }
    }
    return QTextDocumentFragment(&document);
}

} // namespace gimlet
