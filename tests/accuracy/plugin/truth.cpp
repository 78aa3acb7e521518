// Writes which statement is which inside GCC, so that the matcher can be held against something that it never sees.
// After each pass, a function gets a line: its UID, the pass, and the address of each statement in the order of the
// dump. GCC moves a PHI when it grows and reuses it when it is freed, so the address of its result stands for it.

#include "../../../core/toolchain/plugin/Gcc.h"

// NOLINTNEXTLINE(readability-identifier-naming): GCC loads no plugin that lacks this symbol.
int plugin_is_GPL_compatible;

namespace {

struct Truth {
    FILE* file = nullptr;
    std::map<unsigned, std::string> lastPasses;
};

void writeAddresses(FILE* file, basic_block block)
{
    for (gphi_iterator at = gsi_start_phis(block); !gsi_end_p(at); gsi_next(&at)) {
        if (tree result = gimple_phi_result(at.phi()); !virtual_operand_p(result))
            fprintf(file, " %p", static_cast<void*>(result));
    }
    for (gimple_stmt_iterator at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at)) {
        const std::set<int> unlisted{GIMPLE_LABEL, GIMPLE_DEBUG, GIMPLE_PREDICT, GIMPLE_NOP};
        if (unlisted.count(gimple_code(gsi_stmt(at))) == 0)
            fprintf(file, " %p", static_cast<void*>(gsi_stmt(at)));
    }
}

void beforePass(const opt_pass& pass, Truth& truth)
{
    if (!cfun || (cfun->curr_properties & PROP_rtl))
        return;
    std::string& last = truth.lastPasses[DECL_UID(cfun->decl)];
    if (!last.empty() && (cfun->curr_properties & PROP_cfg)) {
        fprintf(truth.file, "%u %s", DECL_UID(cfun->decl), last.c_str());
        basic_block block = nullptr;
        FOR_EACH_BB_FN(block, cfun)
        {
            writeAddresses(truth.file, block);
        }
        fputc('\n', truth.file);
    }
    const int number = pass.static_pass_number;
    last = number > 0 ? "tree:" + std::string(g->get_dumps()->get_dump_file_info(number)->suffix + 1) : "";
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): GCC names it.
int plugin_init(plugin_name_args* plugin, plugin_gcc_version* /*version*/)
{
    auto* truth = new Truth{fopen(plugin->argv[0].value, "w"), {}};
    register_callback(
        plugin->base_name, PLUGIN_PASS_EXECUTION,
        [](void* pass, void* self) { beforePass(*static_cast<opt_pass*>(pass), *static_cast<Truth*>(self)); }, truth);
    register_callback(
        plugin->base_name, PLUGIN_ALL_PASSES_START,
        [](void*, void* self) { static_cast<Truth*>(self)->lastPasses[DECL_UID(cfun->decl)] = "ipa:inline"; }, truth);
    return 0;
}
