#pragma once

#include "Functions.h"
#include "PassOrder.h"

namespace gimlet_plugin {

/// Writes from which inlined call each statement came, which GCC's scope blocks know and no dump says. Each wanted
/// function has a file of lines with tabs between their fields:
///
///   call     OUTER LINE COLUMN CALLEE FILE   a call; they are numbered from 0, and OUTER is -1 or the one around it
///   after    PASS ENTRIES                    the inlined statements, or `same`. Each is five numbers: its block, its
///                                            place there, line, column and call. An insn has 0 and its UID.
///   verdict  CALL REASON                     why the IPA inliner left a call; empty if it inlined it
class CallChains {
public:
    CallChains(Functions& functions, std::string prefix) : m_functions(functions), m_prefix(std::move(prefix)) {}

    /// GCC has no event after a pass, so the state that one leaves is taken before the next.
    void beforePass(const opt_pass& pass)
    {
        if (!cfun || !m_functions.isWanted(cfun->decl))
            return;
        Record& record = m_records[DECL_UID(cfun->decl)];
        if (!record.lastPass.empty()) {
            const std::string entries = cfun->curr_properties & PROP_rtl ? listInsns(record) : listStatements(record);
            if (!entries.empty() || !record.lastEntries.empty())
                record.unwritten +=
                    "after\t" + record.lastPass + '\t' + (entries == record.lastEntries ? "same" : entries) + '\n';
            record.lastEntries = entries;
            write(cfun->decl);
        }
        record.lastPass = idOf(pass);
    }

    /// The IPA inliner has just rewritten the function.
    void beforeFunction()
    {
        if (m_functions.isWanted(cfun->decl))
            m_records[DECL_UID(cfun->decl)].lastPass = "ipa:inline";
    }

    void afterIpa()
    {
        cgraph_node* node = nullptr;
        FOR_EACH_FUNCTION_WITH_GIMPLE_BODY(node)
        {
            if (!node->inlined_to && m_functions.isWanted(node->decl)) {
                addVerdicts(m_records[DECL_UID(node->decl)], *node, none);
                write(node->decl);
            }
        }
    }

private:
    static constexpr int none = -1;

    struct Record {
        std::map<std::string, int> calls;
        std::string lastPass;
        std::string lastEntries;
        std::string unwritten;
    };

    static int callAt(Record& record, location_t location, tree callee, int outer)
    {
        const expanded_location place = expand_location(location);
        const std::string line = "call\t" + std::to_string(outer) + '\t' + std::to_string(place.line) + '\t' +
                                 std::to_string(place.column) + '\t' +
                                 (callee && DECL_P(callee) ? lang_hooks.decl_printable_name(callee, 1) : "") + '\t' +
                                 (place.file ? place.file : "") + '\n';
        const auto inserted = record.calls.emplace(line, int(record.calls.size()));
        if (inserted.second)
            record.unwritten += line;
        return inserted.first->second;
    }

    /// `known` must not outlast a pass, since GCC frees blocks and uses their addresses again.
    static int callAround(Record& record, tree block, int outermost, std::map<tree, int>& known)
    {
        if (!block || TREE_CODE(block) != BLOCK)
            return outermost;
        const auto found = known.find(block);
        if (found != known.end())
            return found->second;
        const int outer = callAround(record, BLOCK_SUPERCONTEXT(block), outermost, known);
        return known[block] = inlined_function_outer_scope_p(block)
                                  ? callAt(record, BLOCK_SOURCE_LOCATION(block), block_ultimate_origin(block), outer)
                                  : outer;
    }

    static void addEntry(std::string& entries, int block, int place, location_t location, int call)
    {
        if (call == none)
            return;
        const expanded_location position = expand_location(location);
        for (const int number : {block, place, position.line, position.column, call})
            entries.append(std::to_string(number)).push_back(' ');
    }

    static std::string listStatements(Record& record)
    {
        std::string entries;
        if (!(cfun->curr_properties & PROP_cfg) || !cfun->cfg)
            return entries;
        std::map<tree, int> known;
        basic_block block = nullptr;
        FOR_EACH_BB_FN(block, cfun)
        {
            int place = 0;
            for (gimple_stmt_iterator at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at)) {
                const gimple* statement = gsi_stmt(at);
                const auto code = gimple_code(statement);
                if (code != GIMPLE_LABEL && code != GIMPLE_DEBUG && code != GIMPLE_PREDICT && code != GIMPLE_NOP)
                    addEntry(entries, block->index, place++, gimple_location(statement),
                             callAround(record, gimple_block(statement), none, known));
            }
        }
        return entries;
    }

    static std::string listInsns(Record& record)
    {
        std::string entries;
        std::map<tree, int> known;
        for (const rtx_insn* insn = get_insns(); insn; insn = NEXT_INSN(insn)) {
            if (NONDEBUG_INSN_P(insn))
                addEntry(entries, 0, INSN_UID(insn), INSN_LOCATION(insn),
                         callAround(record, LOCATION_BLOCK(INSN_LOCATION(insn)), none, known));
        }
        return entries;
    }

    static void addVerdicts(Record& record, const cgraph_node& caller, int outermost)
    {
        std::map<tree, int> known;
        for (cgraph_edge* edge = caller.callees; edge; edge = edge->next_callee) {
            tree callee = edge->callee->decl;
            if (!edge->call_stmt || (edge->inline_failed && fndecl_built_in_p(callee)))
                continue;
            const int call = callAt(record, gimple_location(edge->call_stmt), DECL_ORIGIN(callee),
                                    callAround(record, gimple_block(edge->call_stmt), outermost, known));
            std::string reason = edge->inline_failed ? cgraph_inline_failed_string(edge->inline_failed) : "";
            if (edge->inline_failed == CIF_FUNCTION_NOT_INLINABLE &&
                lookup_attribute("noinline", DECL_ATTRIBUTES(callee)))
                reason += " (attribute noinline)";
            record.unwritten += "verdict\t" + std::to_string(call) + '\t' + reason + '\n';
            if (!edge->inline_failed)
                addVerdicts(record, *edge->callee, call);
        }
    }

    void write(tree decl)
    {
        std::string& text = m_records[DECL_UID(decl)].unwritten;
        FILE* file = text.empty() ? nullptr : fopen((m_prefix + std::to_string(DECL_UID(decl))).c_str(), "a");
        if (file) {
            fwrite(text.data(), 1, text.size(), file);
            fclose(file);
        }
        text.clear();
    }

    Functions& m_functions;
    std::string m_prefix;
    std::map<unsigned, Record> m_records;
};

} // namespace gimlet_plugin
