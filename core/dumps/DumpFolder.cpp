#include "dumps/DumpFolder.h"

#include "dumps/GimpleReader.h"
#include "ir/Text.h"

#include <algorithm>
#include <dirent.h>
#include <map>

namespace gimlet {
namespace {

/// Few enough that the end of GCC's run, or a request to stop, is noticed soon.
constexpr std::size_t dumpsReadAtOnce = 32;

struct NumberedDump {
    int number = 0;
    PassId pass;
    std::string fileName;
};

/// `<base>.<number><t|i|r>.<pass>`
std::optional<NumberedDump> parseFileName(std::string_view name)
{
    const std::size_t dot = name.rfind('.');
    if (dot == std::string_view::npos || dot == 0 || !contains("tir", name.substr(dot - 1, 1)))
        return std::nullopt;
    std::string_view base = name.substr(0, dot - 1);
    const std::optional<int> number = takeLastNumber(base);
    if (!number || !base.ends_with('.'))
        return std::nullopt;
    const PassFamily family = name[dot - 1] == 't'   ? PassFamily::Tree
                              : name[dot - 1] == 'i' ? PassFamily::Ipa
                                                     : PassFamily::Rtl;
    return NumberedDump{*number, {family, std::string(name.substr(dot + 1))}, std::string(name)};
}

/// The folder is listed many times in one run, and std::filesystem would take longer over that than over the dumps.
std::vector<NumberedDump> listDumps(const std::filesystem::path& folder)
{
    std::vector<NumberedDump> dumps;
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(::opendir(folder.c_str()), &::closedir);
    while (const dirent* entry = listing ? ::readdir(listing.get()) : nullptr) {
        if (std::optional<NumberedDump> dump = parseFileName(entry->d_name))
            dumps.push_back(std::move(*dump));
    }
    return dumps;
}

bool isPass(const NumberedDump& dump)
{
    const std::string& name = dump.pass.name;
    return dump.number > 0 && name != "statistics" && name != "earlydebug" && name != "debug" &&
           name != "profile-report";
}

/// The rewrites wait until the other IPA passes are done, or until `pta` needs the finished bodies.
void putInRunningOrder(std::vector<NumberedDump>& dumps, std::string_view listed)
{
    // What the plugin does not list comes from the front end, and before any pass.
    std::map<std::string_view, std::size_t> places;
    while (!listed.empty())
        places.emplace(takeUntil(listed, '\n'), places.size() + 1);
    std::ranges::sort(dumps, {}, &NumberedDump::number);
    for (NumberedDump& dump : dumps) {
        const auto place = places.find(dump.pass.toString());
        dump.number = place == places.end() ? 0 : int(place->second);
    }
    std::ranges::stable_sort(dumps, {}, &NumberedDump::number);
    const auto waits = [](const NumberedDump& dump) { return rewritesFunctionsLater(dump.pass); };
    const auto first = std::ranges::find_if(dumps, waits);
    const auto last = std::find_if(first, dumps.end(), [](const NumberedDump& dump) {
        return dump.pass.family != PassFamily::Ipa || dump.pass.name == "pta";
    });
    std::stable_partition(first, last, std::not_fn(waits));
}

/// `Callgraph clone;callee;id;file;line;column;caller;id;file;line;column;inlining to`
std::vector<Inlining> readInlinings(std::string_view text)
{
    std::vector<Inlining> inlinings;
    while (!text.empty()) {
        std::string_view line = takeUntil(text, '\n');
        if (!skip(line, "Callgraph clone;") || !line.ends_with(";inlining to"))
            continue;
        std::vector<std::string_view> fields;
        while (!line.empty()) {
            fields.push_back(takeUntil(line, ';'));
            skip(fields.back(), "*");
        }
        if (fields.size() == 11)
            inlinings.push_back({std::string(fields[0]), std::string(fields[5])});
    }
    return inlinings;
}

/// The plugin's table has a line for each change: uid, flags, line, column, symbol, name, title and file.
void readFunctionTable(std::string_view text, std::map<DeclUid, FunctionRecord>& records)
{
    while (!text.empty()) {
        std::string_view line = takeUntil(text, '\n');
        const auto number = [&line] {
            std::string_view field = takeUntil(line, '\t');
            return takeNumber(field).value_or(0);
        };
        FunctionRecord record;
        record.uid = DeclUid(number());
        const std::string_view flags = takeUntil(line, '\t');
        record.captured = contains(flags, "c");
        record.implicit = contains(flags, "i");
        record.skipped = contains(flags, "s");
        Location location{{}, number(), number()};
        skip(line, "*");
        record.symbol = takeUntil(line, '\t');
        record.name = takeUntil(line, '\t');
        record.genericTitle = takeUntil(line, '\t');
        location.file = line;
        if (location.line > 0)
            record.location = std::move(location);
        records[record.uid] = std::move(record);
    }
}

/// Without the plugin nothing was muted, so the headers name every function, and its body shows where it is.
void readFunctionHeaders(const DumpFolder& folder, std::map<DeclUid, FunctionRecord>& records)
{
    for (const DumpFile& file : folder.files) {
        for (const Section& section : file.sections) {
            if (!section.header || !section.header->uid)
                continue;
            const auto [entry, isNew] = records.try_emplace(*section.header->uid);
            FunctionRecord& record = entry->second;
            record = {entry->first, section.header->name, section.header->symbol, record.location, {}, true};
            if (isNew && !section.bodies.empty()) {
                StatementPool pool;
                const std::string body = readRanges(file.path, {section.bodies.back().range});
                record.location = readGimple(body, folder.marks, pool).firstLocation();
            }
        }
    }
}

} // namespace

std::string baseOfDump(std::string_view fileName)
{
    return std::string(parseFileName(fileName) ? fileName.substr(0, fileName.rfind('.', fileName.rfind('.') - 1)) : "");
}

bool rewritesFunctionsLater(const PassId& pass)
{
    return pass.is(PassFamily::Ipa, "cp") || pass.is(PassFamily::Ipa, "inline");
}

DumpFolderReader::DumpFolderReader(std::filesystem::path folder, LocationMarks marks, std::string base)
    : m_folder(std::move(folder)), m_marks(std::move(marks)), m_base(std::move(base))
{
}

std::vector<const DumpFile*> DumpFolderReader::readAhead()
{
    std::vector<NumberedDump> dumps = listDumps(m_folder);
    std::erase_if(dumps, [this](const NumberedDump& dump) {
        // The front end's dump stays open to the end, and a rewrite's is written to long after it is made.
        return !isPass(dump) || m_indexed.contains(dump.fileName) || dump.pass.name == "original" ||
               rewritesFunctionsLater(dump.pass);
    });
    std::ranges::sort(dumps, {}, &NumberedDump::number);
    std::vector<const DumpFile*> fresh;
    for (std::size_t index = 0; index + 1 < dumps.size() && fresh.size() < dumpsReadAtOnce; ++index)
        fresh.push_back(&(m_indexed[dumps[index].fileName] =
                              indexDump(m_folder / dumps[index].fileName, dumps[index].pass, m_marks)));
    return fresh;
}

DumpFolder DumpFolderReader::finish(const std::stop_token& stop)
{
    const std::filesystem::path& folder = m_folder;
    DumpFolder result{m_marks, {}, {}, {}, 0};
    std::vector<NumberedDump> dumps = listDumps(folder);
    const bool isOurs = m_base.empty();
    // Reading a pipe or a device would never end.
    const auto isFile = [&](const std::string& name) {
        std::error_code error;
        return std::filesystem::is_regular_file(folder / name, error);
    };
    std::erase_if(dumps, [&](const NumberedDump& dump) {
        return !isOurs && (baseOfDump(dump.fileName) != m_base || !isFile(dump.fileName));
    });
    for (const NumberedDump& dump : dumps) {
        if (dump.pass.name == "ipa-clones")
            result.inlinings = readInlinings(readWholeFile(folder / dump.fileName));
    }
    std::erase_if(dumps, std::not_fn(isPass));
    putInRunningOrder(dumps, isOurs ? readWholeFile(folder / passOrderFileName) : std::string());
    if (const std::string name = isOurs ? std::string(finalInsnsFileName) : m_base + ".gkd"; isFile(name))
        dumps.push_back({0, {PassFamily::Rtl, std::string(finalInsnsFileName)}, name});
    for (NumberedDump& dump : dumps) {
        if (stop.stop_requested())
            return {};
        const auto indexed = m_indexed.find(dump.fileName);
        const bool isCurrent = indexed != m_indexed.end() && indexed->second.size() == sizeOf(indexed->second.path);
        result.files.push_back(isCurrent ? std::move(indexed->second)
                                         : indexDump(folder / dump.fileName, std::move(dump.pass), m_marks));
        result.bytes += result.files.back().size();
    }

    std::map<DeclUid, FunctionRecord> records;
    if (isOurs && isFile(std::string(functionTableFileName)))
        readFunctionTable(readWholeFile(folder / functionTableFileName), records);
    else
        readFunctionHeaders(result, records);
    for (auto& [uid, record] : records)
        result.functions.push_back(std::move(record));
    return result;
}

} // namespace gimlet
