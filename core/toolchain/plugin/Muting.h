#pragma once

#include "Functions.h"

namespace gimlet_plugin {

/// Keeps GCC from dumping the functions that are not wanted. There are four kinds of dump:
///   - A pass over one function: its dump is switched on or off before each function.
///   - An IPA pass prints all functions, so its dump stays off, and GCC is asked for the wanted ones after the pass.
///   - `gimple` is written just before a function's first pass, so it is asked for at that pass.
///   - An IPA rewrite has no event before it, so its hook is wrapped by one that lets go of the dump.
class Muting {
public:
    using Rewrite = unsigned (*)(cgraph_node*);

    /// With `keepsUnitLogs` the IPA dumps are left as they are.
    Muting(Functions& functions, bool keepsUnitLogs, Rewrite wrapper)
        : m_functions(functions), m_keepsUnitLogs(keepsUnitLogs), m_wrapper(wrapper)
    {
        for (int phase = 1; const dump_file_info* dump = g->get_dumps()->get_dump_file_info(phase); ++phase) {
            const std::string suffix = dump->suffix ? dump->suffix : "";
            const bool isUnread = suffix == ".statistics" || suffix == ".debug" || suffix == ".earlydebug" ||
                                  phase == TDI_cgraph || phase == TDI_inheritance;
            if (isUnread || (dump->dkind == DK_ipa && phase != TDI_clones && !keepsUnitLogs))
                setMuted(phase, true);
        }
    }

    /// Nested functions are gimplified and rewritten together before their first pass, so in a file that has any,
    /// `gimple` stays on. So it does in languages that do not report their functions here.
    void afterParsing(tree decl)
    {
        m_sawNestedFunction |= DECL_CONTEXT(decl) && TREE_CODE(DECL_CONTEXT(decl)) == FUNCTION_DECL;
        m_gimpleIsMuted = !m_sawNestedFunction;
        setMuted(TDI_gimple, m_gimpleIsMuted);
    }

    void beforeGate()
    {
        if (m_finishedIpaPhase == 0)
            return;
        const int phase = m_finishedIpaPhase;
        m_finishedIpaPhase = 0;
        cgraph_node* node = nullptr;
        FOR_EACH_DEFINED_FUNCTION(node)
        {
            const bool hasOwnBody =
                gimple_has_body_p(node->decl) && (!node->clone_of || node->decl != node->clone_of->decl);
            if (node->analyzed && hasOwnBody && m_functions.isWanted(node->decl))
                dumpOnce(phase, node->decl);
        }
    }

    void beforePass(opt_pass& pass)
    {
        if (cfun)
            beforePassOverFunction(pass, cfun->decl);
        else if (!m_keepsUnitLogs && pass.static_pass_number > 0)
            beforeIpaPass(pass);
    }

    void afterIpa()
    {
        for (const auto& rewrite : m_rewrites)
            setMuted(rewrite.first->static_pass_number, false);
    }

    unsigned rewrite(cgraph_node* node)
    {
        if (!m_functions.isWanted(node->decl)) {
            set_dump_file(nullptr);
            dump_flags = TDF_NONE;
        }
        return m_rewrites[current_pass](node);
    }

private:
    /// Does nothing, but GCC reports its gate, which is the sign that the pass before it is over.
    class EndOfList : public simple_ipa_opt_pass {
    public:
        EndOfList() : simple_ipa_opt_pass({SIMPLE_IPA_PASS, "*gimlet", OPTGROUP_NONE, TV_NONE, 0, 0, 0, 0, 0}, g) {}
        bool gate(function* /*fn*/) override { return false; }
    };

    void beforePassOverFunction(const opt_pass& pass, tree decl)
    {
        const bool isNew = !m_functions.isKnown(decl);
        const bool wanted = m_functions.note(decl);
        if (isNew && wanted && m_gimpleIsMuted && Functions::isFromFrontEnd(decl))
            dumpOnce(TDI_gimple, decl);
        setMuted(pass.static_pass_number, !wanted);
    }

    void beforeIpaPass(opt_pass& pass)
    {
        auto* ipa = pass.type == IPA_PASS ? static_cast<ipa_opt_pass_d*>(&pass) : nullptr;
        if (ipa && ipa->function_transform) {
            m_rewrites.emplace(ipa, ipa->function_transform);
            ipa->function_transform = m_wrapper;
        } else {
            m_finishedIpaPhase = pass.static_pass_number;
        }
        if (!pass.next)
            pass.next = new EndOfList;
    }

    void dumpOnce(int phase, tree decl)
    {
        setMuted(phase, false);
        push_cfun(DECL_STRUCT_FUNCTION(decl));
        dump_function(phase, decl);
        pop_cfun();
        setMuted(phase, true);
    }

    void setMuted(int phase, bool muted)
    {
        dump_file_info* dump = phase > 0 ? g->get_dumps()->get_dump_file_info(phase) : nullptr;
        // The state also says whether the file has been created yet, so it is put back as it was.
        if (dump && muted == (dump->pstate != 0))
            std::swap(m_savedStates[phase], dump->pstate);
    }

    Functions& m_functions;
    bool m_keepsUnitLogs;
    Rewrite m_wrapper;
    std::map<int, int> m_savedStates;
    std::map<opt_pass*, Rewrite> m_rewrites;
    int m_finishedIpaPhase = 0;
    bool m_sawNestedFunction = false;
    bool m_gimpleIsMuted = false;
};

} // namespace gimlet_plugin
