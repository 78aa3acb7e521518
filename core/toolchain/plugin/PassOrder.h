#pragma once

#include "Gcc.h"

namespace gimlet_plugin {

/// `tree:ccp1`; empty for a pass that has no dump.
inline std::string idOf(const opt_pass& pass)
{
    if (pass.static_pass_number <= 0)
        return {};
    const dump_file_info* dump = g->get_dumps()->get_dump_file_info(pass.static_pass_number);
    return (dump->dkind == DK_rtl ? "rtl:" : dump->dkind == DK_ipa ? "ipa:" : "tree:") + std::string(dump->suffix + 1);
}

inline void writePasses(const opt_pass* pass, FILE* file)
{
    for (; pass; pass = pass->next) {
        fprintf(file, "%s\n", idOf(*pass).c_str());
        writePasses(pass->sub, file);
    }
}

/// The dump of a pass that another plugin adds is numbered after all of GCC's own, wherever the pass runs.
inline void writePassOrder(const char* path)
{
    FILE* file = fopen(path, "w");
    if (!file)
        return;
    const gcc::pass_manager& passes = *g->get_passes();
    for (const opt_pass* list : {passes.all_lowering_passes, passes.all_small_ipa_passes, passes.all_regular_ipa_passes,
                                 passes.all_late_ipa_passes, passes.all_passes})
        writePasses(list, file);
    fclose(file);
}

} // namespace gimlet_plugin
