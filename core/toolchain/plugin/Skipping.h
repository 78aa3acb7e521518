#pragma once

#include "Functions.h"

namespace gimlet_plugin {

/// Leaves out the late passes of the functions that cannot change the wanted ones' code.
///
/// A function learns from those that were compiled before it and that it can reach through calls, references and
/// aliases: which registers they leave alone, what memory they touch, how they need the stack aligned. So those are
/// needed, and in turn the earlier ones that they reach. With section anchors, a variable's place depends on who used
/// it first, so every earlier function is needed.
class Skipping {
public:
    explicit Skipping(Functions& functions) : m_functions(functions) {}

    void afterIpa()
    {
        const std::vector<cgraph_node*> order = compileOrder();
        std::vector<cgraph_node*> pending;
        for (std::size_t index = 0; index < order.size(); ++index) {
            m_positions[order[index]] = index;
            if (order[index]->definition && !order[index]->inlined_to && isWantedOrItsAlias(order[index]))
                pending.push_back(order[index]);
        }
        std::set<cgraph_node*> needed(pending.begin(), pending.end());
        if (flag_section_anchors && !pending.empty())
            needed.insert(order.begin(), order.begin() + std::ptrdiff_t(m_positions[pending.back()]));
        while (!pending.empty()) {
            cgraph_node* user = pending.back();
            pending.pop_back();
            for (cgraph_node* used : reachedFrom(user)) {
                if (m_positions[used] < m_positions[user] && needed.insert(used).second)
                    pending.push_back(used);
            }
        }
        for (cgraph_node* node : order) {
            if (needed.count(node) == 0)
                m_unneeded.insert(DECL_UID(node->decl));
        }
    }

    /// GCC chooses what to compile just before the first function, so that is the first chance to overrule it.
    void beforeFunction()
    {
        if (!m_started) {
            m_started = true;
            unschedule();
        }
        // The first function, and all of them at -O0, are started regardless.
        m_gatesAreShut = m_unneeded.count(DECL_UID(cfun->decl)) != 0 && !m_functions.isWanted(cfun->decl);
        if (m_gatesAreShut) {
            m_functions.noteSkipped(cfun->decl);
            m_functions.flush();
            free_dominance_info(CDI_DOMINATORS);
            free_dominance_info(CDI_POST_DOMINATORS);
            TREE_ASM_WRITTEN(cfun->decl) = 1;
        }
    }

    void afterFunction() { m_gatesAreShut = false; }
    [[nodiscard]] bool gatesAreShut() const { return m_gatesAreShut; }

private:
    static std::vector<cgraph_node*> compileOrder()
    {
        std::vector<cgraph_node*> callersFirst(std::size_t(symtab->cgraph_count));
        callersFirst.resize(std::size_t(ipa_reverse_postorder(callersFirst.data())));
        std::map<int, cgraph_node*> inSourceOrder;
        for (cgraph_node* node : callersFirst) {
            if (node->no_reorder && !node->inlined_to)
                inSourceOrder[node->order] = node;
        }
        std::vector<cgraph_node*> order;
        order.reserve(callersFirst.size());
        for (const auto& entry : inSourceOrder)
            order.push_back(entry.second);
        for (auto node = callersFirst.rbegin(); node != callersFirst.rend(); ++node) {
            if (!(*node)->no_reorder && !(*node)->inlined_to)
                order.push_back(*node);
        }
        return order;
    }

    /// An alias or a thunk is written out with its target.
    bool isWantedOrItsAlias(cgraph_node* node)
    {
        if (node->alias)
            return false;
        bool wanted = !node->thunk && m_functions.isWanted(node->decl);
        ipa_ref* reference = nullptr;
        FOR_EACH_ALIAS(node, reference)
        {
            tree alias = reference->referring->decl;
            wanted |= m_functions.isWanted(alias);
        }
        return wanted;
    }

    /// The functions that a function's body, with all that is inlined into it, names directly or through data.
    static std::vector<cgraph_node*> reachedFrom(cgraph_node* user)
    {
        std::vector<cgraph_node*> reached;
        std::set<symtab_node*> seen{user};
        std::vector<symtab_node*> pending{user};
        const auto follow = [&](symtab_node* symbol) {
            if (!seen.insert(symbol).second)
                return;
            auto* node = dyn_cast<cgraph_node*>(symbol);
            if (node && !node->inlined_to && !node->alias && !node->thunk)
                reached.push_back(node);
            else
                pending.push_back(symbol);
        };
        while (!pending.empty()) {
            symtab_node* symbol = pending.back();
            pending.pop_back();
            ipa_ref* reference = nullptr;
            for (unsigned index = 0; symbol->iterate_reference(index, reference); ++index)
                follow(reference->referred);
            const auto* node = dyn_cast<cgraph_node*>(symbol);
            for (cgraph_edge* call = node ? node->callees : nullptr; call; call = call->next_callee)
                follow(call->callee);
        }
        return reached;
    }

    void unschedule()
    {
        cgraph_node* node = nullptr;
        FOR_EACH_DEFINED_FUNCTION(node)
        {
            if (node->process && m_unneeded.count(DECL_UID(node->decl)) != 0 && !m_functions.isWanted(node->decl)) {
                node->process = 0;
                m_functions.noteSkipped(node->decl);
            }
        }
        m_functions.flush();
    }

    Functions& m_functions;
    std::map<cgraph_node*, std::size_t> m_positions;
    std::set<unsigned> m_unneeded;
    bool m_started = false;
    bool m_gatesAreShut = false;
};

} // namespace gimlet_plugin
