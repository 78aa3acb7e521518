#pragma once

#include "Gcc.h"

namespace gimlet_plugin {

struct Request {
    std::set<std::string> rootSymbols;
    std::string name;
    int line = 0;
    bool first = false;
    bool file = false;
    bool everything = false;
};

/// Decides which functions are wanted, and keeps the table of all of them, which the muted dumps no longer name.
/// A function's clones and parts are wanted with it.
class Functions {
public:
    Functions(Request request, FILE* table) : m_request(std::move(request)), m_table(table) {}

    [[nodiscard]] bool isKnown(tree decl) const { return m_entries.count(DECL_UID(decl)) != 0; }

    [[nodiscard]] bool isWanted(tree decl) const
    {
        const auto entry = m_entries.find(DECL_UID(decl));
        if (entry != m_entries.end())
            return entry->second.wanted;
        const std::string root = rootSymbolOf(decl);
        return m_request.everything || m_request.rootSymbols.count(root) != 0 || m_firstRoots.count(root) != 0 ||
               (m_request.file && isInMainFile(decl));
    }

    /// For a function that a pass visits. Puts it into the table, if it is new there or has been renamed, and returns
    /// whether it is wanted.
    bool note(tree decl)
    {
        const auto inserted = m_entries.emplace(DECL_UID(decl), Entry());
        Entry& entry = inserted.first->second;
        if (inserted.second) {
            entry.wanted = decide(decl);
            if (isFromFrontEnd(decl)) {
                entry.title = lang_hooks.decl_printable_name(decl, 2);
                entry.implicit = DECL_ARTIFICIAL(decl);
            }
        }
        if (DECL_ASSEMBLER_NAME_SET_P(decl) && entry.symbol != DECL_ASSEMBLER_NAME_RAW(decl)) {
            entry.symbol = DECL_ASSEMBLER_NAME_RAW(decl);
            const expanded_location place = expand_location(DECL_SOURCE_LOCATION(decl));
            entry.description = std::to_string(place.line) + '\t' + std::to_string(place.column) + '\t' +
                                IDENTIFIER_POINTER(entry.symbol) + '\t' + lang_hooks.decl_printable_name(decl, 1) +
                                '\t' + entry.title + '\t' + (place.file ? place.file : "");
            write(DECL_UID(decl));
        }
        return entry.wanted;
    }

    void noteSkipped(tree decl)
    {
        note(decl);
        m_entries[DECL_UID(decl)].skipped = true;
        write(DECL_UID(decl));
    }

    void flush() const { fflush(m_table); }

    /// The front end's own functions are the ones that reach the passes without a graph.
    static bool isFromFrontEnd(tree decl)
    {
        const function* body = DECL_STRUCT_FUNCTION(decl);
        return body && !(body->curr_properties & PROP_cfg);
    }

private:
    struct Entry {
        bool wanted = false;
        bool implicit = false;
        bool skipped = false;
        tree symbol = NULL_TREE;
        /// The table's line after its first two fields.
        std::string description;
        std::string title;
    };

    static std::string rootSymbolOf(tree decl)
    {
        if (!DECL_ASSEMBLER_NAME_SET_P(decl))
            return {};
        const char* symbol = IDENTIFIER_POINTER(DECL_ASSEMBLER_NAME_RAW(decl));
        const std::string whole = symbol[0] == '*' ? symbol + 1 : symbol;
        return whole.substr(0, whole.find('.', 1));
    }

    static bool isInMainFile(tree decl)
    {
        const line_map_ordinary* map = nullptr;
        linemap_resolve_location(line_table, DECL_SOURCE_LOCATION(decl), LRK_MACRO_EXPANSION_POINT, &map);
        return map && MAIN_FILE_P(map);
    }

    void write(unsigned uid)
    {
        const Entry& entry = m_entries[uid];
        if (entry.description.empty())
            return;
        fprintf(m_table, "%u\t%s%s%s\t%s\n", uid, entry.wanted ? "c" : "", entry.implicit ? "i" : "",
                entry.skipped ? "s" : "", entry.description.c_str());
        // What is wanted must be on record even if GCC is killed. GCC's own way of dying flushes the rest.
        if (entry.wanted)
            flush();
    }

    bool decide(tree decl)
    {
        const std::string root = rootSymbolOf(decl);
        if (m_request.everything || m_request.rootSymbols.count(root) != 0)
            return true;
        if (m_request.file && isInMainFile(decl))
            return true;
        if (isFromFrontEnd(decl) && (hasWantedName(decl) || spansWantedLine(decl))) {
            m_request.rootSymbols.insert(root);
            return true;
        }
        return m_firstRoots.count(root) != 0 ? addToFirst(decl, root) : isEarliestSoFar(decl, root);
    }

    /// A short name such as `find` is also that of many functions in the headers, which are seldom meant.
    bool hasWantedName(tree decl) const
    {
        if (m_request.name.empty() || DECL_IN_SYSTEM_HEADER(decl))
            return false;
        const std::string name = lang_hooks.decl_printable_name(decl, 0);
        return name.substr(0, name.find('<', 1)) == m_request.name;
    }

    bool spansWantedLine(tree decl) const
    {
        if (m_request.line == 0)
            return false;
        const int firstLine = DECL_SOURCE_LINE(decl);
        const int lastLine = MAX(firstLine, LOCATION_LINE(DECL_STRUCT_FUNCTION(decl)->function_end_locus));
        return firstLine <= m_request.line && m_request.line <= lastLine && isInMainFile(decl);
    }

    /// GCC lowers functions in an order of its own, so one that seemed the first may have to give way.
    bool isEarliestSoFar(tree decl, const std::string& root)
    {
        if (!m_request.first || !isFromFrontEnd(decl) || DECL_ARTIFICIAL(decl) || !isInMainFile(decl))
            return false;
        const std::pair<int, int> place(DECL_SOURCE_LINE(decl), DECL_SOURCE_COLUMN(decl));
        if (!m_firstUids.empty() && place > m_firstPlace)
            return false;
        if (place < m_firstPlace) {
            for (const unsigned uid : m_firstUids) {
                m_entries[uid].wanted = false;
                write(uid);
            }
            m_firstUids.clear();
            m_firstRoots.clear();
        }
        m_firstPlace = place;
        return addToFirst(decl, root);
    }

    bool addToFirst(tree decl, const std::string& root)
    {
        m_firstRoots.insert(root);
        m_firstUids.push_back(DECL_UID(decl));
        return true;
    }

    Request m_request;
    FILE* m_table;
    std::map<unsigned, Entry> m_entries;
    std::pair<int, int> m_firstPlace;
    std::set<std::string> m_firstRoots;
    std::vector<unsigned> m_firstUids;
};

} // namespace gimlet_plugin
