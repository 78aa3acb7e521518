#include "dumps/DumpFile.h"

#include "dumps/DumpLines.h"
#include "ir/Text.h"

#include <fstream>

namespace gimlet {
namespace {

constexpr std::int64_t pieceSize = std::int64_t{1} << 20;

std::ifstream openUnbuffered(const std::filesystem::path& path)
{
    std::ifstream file;
    file.rdbuf()->pubsetbuf(nullptr, 0);
    file.open(path, std::ios::binary);
    return file;
}

bool append(std::ifstream& file, std::int64_t count, std::string& buffer)
{
    const std::size_t held = buffer.size();
    buffer.resize(held + static_cast<std::size_t>(count));
    file.read(buffer.data() + held, count);
    buffer.resize(held + static_cast<std::size_t>(file.gcount()));
    return file.gcount() == count;
}

/// Whether this is `(code uid 0 next`: an insn with nothing before it.
bool startsChain(std::string_view line)
{
    takeUntil(line, ' ');
    return takeNumber(line) && skip(line, " 0 ") && takeNumber(line);
}

class Indexer {
public:
    Indexer(DumpFile& dump, const LocationMarks& marks) : m_dump(dump), m_marks(marks) { dump.sections.emplace_back(); }

    void read(std::string_view line, ByteRange place)
    {
        if (line.empty() || line.front() == ' ') {
            m_signature.clear();
            m_attributes.reset();
        } else if (line.starts_with(";; Function ")) {
            startSection(line, place);
        } else if (m_dump.pass.family == PassFamily::Rtl) {
            readRtl(line, place);
        } else if (m_openBody) {
            if (line == "}")
                closeBody(place.end);
        } else {
            readOutsideBody(line, place);
        }
    }

    void finish(std::int64_t end) { m_dump.sections.back().range.end = end; }

private:
    void startSection(std::string_view line, ByteRange place)
    {
        finish(place.begin);
        m_dump.sections.push_back({parseSectionHeader(line), {place.end, place.end}, {}, {}});
        m_openBody.reset();
        m_blockHeader.reset();
    }

    void readRtl(std::string_view line, ByteRange place)
    {
        if (line.front() == '(') {
            if (startsChain(line))
                m_dump.sections.back().lastChain = m_blockHeader.value_or(place.begin);
            m_blockHeader.reset();
        } else if (line.starts_with(";; basic block ")) {
            m_blockHeader = place.begin;
        } else if (!line.starts_with(";;")) {
            m_blockHeader.reset();
        }
    }

    void readOutsideBody(std::string_view line, ByteRange place)
    {
        if (!m_signature.empty() && line.ends_with('{')) {
            const std::optional<LocationMarks::Mark> mark = m_marks.gimpleMark(line);
            if (line.size() == (mark ? mark->length : 0) + 1)
                m_openBody = Body{m_signature, {m_signatureStart, 0}};
        } else if (line.starts_with("__attribute__((")) {
            m_attributes = place.begin;
            m_signature.clear();
        } else {
            m_signature = line.ends_with(')') && !line.starts_with(";;") ? line : std::string_view();
            m_signatureStart = m_attributes.value_or(place.begin);
            m_attributes.reset();
        }
    }

    void closeBody(std::int64_t end)
    {
        m_openBody->range.end = end;
        m_dump.sections.back().bodies.push_back(std::move(*m_openBody));
        m_openBody.reset();
        m_signature.clear();
    }

    DumpFile& m_dump;
    const LocationMarks& m_marks;
    std::string m_signature;
    std::int64_t m_signatureStart = 0;
    std::optional<std::int64_t> m_attributes;
    std::optional<Body> m_openBody;
    std::optional<std::int64_t> m_blockHeader;
};

} // namespace

std::int64_t sizeOf(const std::filesystem::path& path)
{
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    return error ? 0 : static_cast<std::int64_t>(size);
}

std::optional<SectionHeader> parseSectionHeader(std::string_view line)
{
    if (!skip(line, ";; Function "))
        return std::nullopt;
    // Names hold spaces, commas and parentheses, so the line is read from the right.
    const std::size_t numbers = line.rfind(", funcdef_no=");
    const bool numbered = numbers != std::string_view::npos;
    const std::size_t symbolEnd = numbered ? numbers : line.size() - 1;
    const std::size_t open = numbered || line.ends_with(')') ? line.rfind(" (", symbolEnd) : std::string_view::npos;
    if (open == std::string_view::npos)
        return SectionHeader{std::string(line), {}, {}};

    std::string_view symbol = line.substr(open + 2, symbolEnd - open - 2);
    skip(symbol, "*");
    SectionHeader header{std::string(line.substr(0, open)), {}, {}};
    if (numbered || symbol != "null")
        header.symbol = symbol;
    if (const std::optional<int> uid = numberAfter(line.substr(symbolEnd), "decl_uid="))
        header.uid = DeclUid(*uid);
    header.definitionNumber = numberAfter(line.substr(symbolEnd), "funcdef_no=");
    return header;
}

DumpFile indexDump(const std::filesystem::path& path, PassId pass, const LocationMarks& marks)
{
    DumpFile dump{std::move(pass), path, {}};
    Indexer indexer(dump, marks);
    std::ifstream file = openUnbuffered(path);
    std::string buffer;
    std::int64_t bufferStart = 0;
    for (std::int64_t unread = sizeOf(path); unread > 0;) {
        const std::int64_t count = std::min(unread, pieceSize);
        unread = append(file, count, buffer) ? unread - count : 0;

        DumpLines lines(buffer);
        std::size_t consumed = 0;
        while (!lines.atEnd()) {
            const std::string_view line = lines.next();
            const bool cutShort = lines.position() > buffer.size();
            if (cutShort && unread > 0)
                break;
            const std::size_t end = std::min(lines.position(), buffer.size());
            indexer.read(line, {bufferStart + std::int64_t(consumed), bufferStart + std::int64_t(end)});
            consumed = end;
        }
        buffer.erase(0, consumed);
        bufferStart += static_cast<std::int64_t>(consumed);
    }
    indexer.finish(bufferStart);
    return dump;
}

std::string readRanges(const std::filesystem::path& path, const std::vector<ByteRange>& ranges)
{
    std::string text;
    std::ifstream file = openUnbuffered(path);
    for (const ByteRange& range : ranges) {
        if (!range.empty() && file.seekg(range.begin))
            append(file, range.end - range.begin, text);
    }
    return text;
}

std::string readWholeFile(const std::filesystem::path& path)
{
    return readRanges(path, {{0, sizeOf(path)}});
}

} // namespace gimlet
