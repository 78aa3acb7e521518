// Gimlet's GCC plugin. It prints no IR: it mutes GCC's own dumps for the functions that nobody asked about, and
// writes a table of all functions, which the muted dumps no longer name. Its arguments:
//
//   table=FILE   where the table goes; DumpFolder.cpp reads it
//   symbol=S     want the function with this assembler name, less any clone suffix
//   name=N       want the functions with this unqualified name
//   line=N       want the functions of the main file that span this line
//   first        want the main file's first function
//   file         want all functions of the main file
//   everything   mute nothing
//
// A function's clones and parts are wanted with it. Wanting too much costs only time, and Gimlet runs GCC again if
// it got too little.

#define INCLUDE_MAP
#define INCLUDE_SET
#define INCLUDE_STRING
#define INCLUDE_VECTOR
#include "gcc-plugin.h"

#include "context.h"
#include "dumpfile.h"
#include "function.h"
#include "plugin-version.h"
#include "tree-pass.h"
#include "tree.h"

#include "langhooks.h"

// NOLINTNEXTLINE(readability-identifier-naming): GCC loads no plugin that lacks this symbol.
int plugin_is_GPL_compatible;

namespace {

struct Request {
    std::set<std::string> rootSymbols;
    std::string name;
    int line = 0;
    bool first = false;
    bool file = false;
    bool everything = false;
};

struct Entry {
    bool wanted = false;
    tree symbol = NULL_TREE;
    /// The table's line after its first two fields.
    std::string description;
    std::string title;
};

std::string rootSymbolOf(tree decl)
{
    if (!DECL_ASSEMBLER_NAME_SET_P(decl))
        return {};
    const char* symbol = IDENTIFIER_POINTER(DECL_ASSEMBLER_NAME_RAW(decl));
    const std::string whole = symbol[0] == '*' ? symbol + 1 : symbol;
    return whole.substr(0, whole.find('.', 1));
}

bool isInMainFile(tree decl)
{
    const line_map_ordinary* map = nullptr;
    linemap_resolve_location(line_table, DECL_SOURCE_LOCATION(decl), LRK_MACRO_EXPANSION_POINT, &map);
    return map && MAIN_FILE_P(map);
}

class Capture {
public:
    Capture(Request request, FILE* table) : m_request(std::move(request)), m_table(table) {}

    void beforePass(const opt_pass& pass)
    {
        if (cfun)
            setMuted(pass.static_pass_number, !note(cfun).wanted);
    }

private:
    const Entry& note(function* fn)
    {
        tree decl = fn->decl;
        const auto inserted = m_entries.emplace(DECL_UID(decl), Entry());
        Entry& entry = inserted.first->second;
        if (inserted.second) {
            entry.wanted = isWanted(fn);
            // Only the front end's own functions have a title; they are the ones that arrive without a graph.
            if (!(fn->curr_properties & PROP_cfg))
                entry.title = lang_hooks.decl_printable_name(decl, 2);
        }
        if (DECL_ASSEMBLER_NAME_SET_P(decl) && entry.symbol != DECL_ASSEMBLER_NAME_RAW(decl)) {
            entry.symbol = DECL_ASSEMBLER_NAME_RAW(decl);
            const expanded_location place = expand_location(DECL_SOURCE_LOCATION(decl));
            entry.description = std::to_string(place.line) + '\t' + std::to_string(place.column) + '\t' +
                                IDENTIFIER_POINTER(entry.symbol) + '\t' + lang_hooks.decl_printable_name(decl, 1) +
                                '\t' + entry.title + '\t' + (place.file ? place.file : "");
            write(DECL_UID(decl), entry);
        }
        return entry;
    }

    void write(unsigned uid, const Entry& entry)
    {
        fprintf(m_table, "%u\t%d\t%s\n", uid, int(entry.wanted), entry.description.c_str());
        // What is wanted must be on record even if GCC is killed. GCC's own way of dying flushes the rest.
        if (entry.wanted)
            fflush(m_table);
    }

    bool isWanted(function* fn)
    {
        const std::string root = rootSymbolOf(fn->decl);
        if (m_request.everything || m_request.rootSymbols.count(root) != 0)
            return true;
        if (isRequested(fn)) {
            m_request.rootSymbols.insert(root);
            return true;
        }
        return m_request.first && isInMainFile(fn->decl) && isEarliestSoFar(fn->decl, root);
    }

    bool isRequested(function* fn) const
    {
        tree decl = fn->decl;
        if (!m_request.name.empty()) {
            const std::string name = lang_hooks.decl_printable_name(decl, 0);
            if (name.substr(0, name.find('<', 1)) == m_request.name)
                return true;
        }
        const int firstLine = DECL_SOURCE_LINE(decl);
        const int lastLine = MAX(firstLine, LOCATION_LINE(fn->function_end_locus));
        return (m_request.file || (firstLine <= m_request.line && m_request.line <= lastLine)) && isInMainFile(decl);
    }

    /// GCC lowers functions in an order of its own, so one that seemed the first may have to give way.
    bool isEarliestSoFar(tree decl, const std::string& root)
    {
        const std::pair<int, int> place(DECL_SOURCE_LINE(decl), DECL_SOURCE_COLUMN(decl));
        if (m_firstRoots.count(root) == 0 && !m_firstUids.empty()) {
            if (place > m_firstPlace || (cfun->curr_properties & PROP_cfg))
                return false;
            if (place < m_firstPlace)
                forgetFirst();
        }
        if (m_firstUids.empty())
            m_firstPlace = place;
        m_firstRoots.insert(root);
        m_firstUids.push_back(DECL_UID(decl));
        return true;
    }

    void forgetFirst()
    {
        for (const unsigned uid : m_firstUids) {
            m_entries[uid].wanted = false;
            write(uid, m_entries[uid]);
        }
        m_firstUids.clear();
        m_firstRoots.clear();
    }

    void setMuted(int phase, bool muted)
    {
        dump_file_info* dump = phase > 0 ? g->get_dumps()->get_dump_file_info(phase) : nullptr;
        if (!dump)
            return;
        // The state also says whether the file has been created yet, so it is put back as it was.
        int& saved = m_savedStates[phase];
        if (muted == (dump->pstate != 0))
            std::swap(saved, dump->pstate);
    }

    Request m_request;
    FILE* m_table;
    std::map<unsigned, Entry> m_entries;
    std::map<int, int> m_savedStates;
    std::pair<int, int> m_firstPlace;
    std::set<std::string> m_firstRoots;
    std::vector<unsigned> m_firstUids;
};

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): GCC names it.
int plugin_init(plugin_name_args* plugin, plugin_gcc_version* version)
{
    if (!plugin_default_version_check(version, &gcc_version))
        return 1;
    Request request;
    FILE* table = nullptr;
    for (int index = 0; index < plugin->argc; ++index) {
        const std::string key = plugin->argv[index].key;
        const char* value = plugin->argv[index].value ? plugin->argv[index].value : "";
        if (key == "table")
            table = fopen(value, "w");
        else if (key == "symbol")
            request.rootSymbols.insert(value);
        else if (key == "name")
            request.name = value;
        else if (key == "line")
            request.line = int(strtol(value, nullptr, 10));
        request.first |= key == "first";
        request.file |= key == "file";
        request.everything |= key == "everything";
    }
    if (!table)
        return 1;

    const auto beforePass = [](void* pass, void* capture) {
        static_cast<Capture*>(capture)->beforePass(*static_cast<opt_pass*>(pass));
    };
    register_callback(plugin->base_name, PLUGIN_PASS_EXECUTION, beforePass, new Capture(std::move(request), table));
    return 0;
}
