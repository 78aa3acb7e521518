#include "presenters/HeaderPresenter.h"

#include "links/Wording.h"
#include "source/SourceFile.h"

#include <QDir>

namespace gimlet {
namespace {

constexpr int rowsAboveLine = 8;

class HeaderListing : public Listing {
public:
    HeaderListing(SourceMapPtr file, int line, Focus focus) : m_file(std::move(file)), m_line(line), m_focus(focus)
    {
        widenGutter(std::to_string(m_file->text().lineCount()).size());
        for (int number = 1; number <= m_file->text().lineCount(); ++number)
            widenText(std::size_t(m_file->text().line(number).size()) + columnsPerSystemTab);
    }

    [[nodiscard]] int rowCount() const override { return m_file->text().lineCount(); }

    [[nodiscard]] Row row(int index) const override
    {
        const std::string_view line = m_file->text().text(m_file->text().line(index + 1));
        Row row{.gutter = QString::number(index + 1)};
        setText(row, line, m_file->tree()->tokens(index + 1), {}, columnsPerSystemTab);
        return row;
    }

    [[nodiscard]] RowMarks marks(const Focus& focus) const override
    {
        return focus == m_focus && m_line <= rowCount() ? RowMarks{{m_line - 1, Evidence::Exact}} : RowMarks();
    }

    [[nodiscard]] bool shows(const SourceMapPtr& file, int line, const Focus& focus) const
    {
        return file == m_file && line == m_line && focus == m_focus;
    }

private:
    SourceMapPtr m_file;
    int m_line;
    Focus m_focus;
};

Result<SourceMapPtr> readHeader(const Build& build, const std::string& name)
{
    const Result<QByteArray> bytes = readSourceFile(QDir(build.input.folder).filePath(toQString(name)));
    if (!bytes)
        return bytes.failure();
    auto file = std::make_shared<const SourceMap>(normalizedText(*bytes), name, build.source->language());
    std::ignore = file->tree();
    return file;
}

} // namespace

HeaderPresenter::HeaderPresenter(Navigator& navigator) : ListingPresenter(navigator)
{
    connect(&navigator, &Navigator::focusChanged, this, &HeaderPresenter::followSelection);
    connect(&navigator.builder(), &Builder::runFinished, this, [this] {
        if (!builder().compilation())
            m_location.reset();
    });
}

void HeaderPresenter::open(const Location& location)
{
    m_location = location;
    m_focus = navigator().selection().focus;
    Q_EMIT opened();
    refresh();
}

void HeaderPresenter::followSelection()
{
    const LinksPtr& links = navigator().links();
    const auto at = links ? links->statementOf(navigator().selection().focus) : std::nullopt;
    const auto located = at ? links->journey().placeOf(at->target.step, at->target.statement) : std::nullopt;
    if (located && !links->journey().source().offsetOf(*located->statement->location)) {
        m_location = *located->statement->location;
        m_focus = navigator().selection().focus;
        refreshIfChanged();
    }
}

int HeaderPresenter::homeRow() const
{
    return m_location ? std::max(0, m_location->line - 1 - rowsAboveLine) : 0;
}

ListingPresenter::Content HeaderPresenter::present()
{
    const CompilationPtr& compilation = builder().compilation();
    if (!m_location || !compilation)
        return {nullptr, {}, tr("Select code that was inlined from a header to see where it is written."), {}};
    const bool isOtherFile = std::exchange(m_fileName, m_location->file) != m_location->file;
    if (std::exchange(m_readFor, compilation).lock() != compilation || isOtherFile) {
        m_file = SourceMapPtr();
        m_job.start(
            [build = compilation->build, name = m_fileName](const std::stop_token&) { return readHeader(build, name); },
            [this](Result<SourceMapPtr> file) {
                m_file = std::move(file);
                refresh();
            });
    }
    const QString place = tr("%1, read-only").arg(describeBriefly({m_location->file, m_location->line, 0}));
    if (!m_file || !*m_file)
        return {nullptr, place, m_file ? QString() : m_file.failure().message.toHtmlEscaped(), {}};
    const auto shown = std::static_pointer_cast<const HeaderListing>(listing());
    const bool isSame = shown && shown->shows(*m_file, m_location->line, m_focus);
    return {isSame ? shown : std::make_shared<const HeaderListing>(*m_file, m_location->line, m_focus), place, {}, {}};
}

} // namespace gimlet
