// Gimlet's GCC plugin. It prints no IR of its own: it mutes GCC's dumps for the functions that nobody asked about,
// can skip compiling them, and writes a table of all functions and the chains of inlined calls. Its arguments:
//
//   table=FILE   where the table goes; DumpFolder.cpp reads it
//   calls=PREFIX where the chains go, with a function's UID after it
//   order=FILE   where the list of all passes goes, in the order in which they run
//   symbol=S     want the function with this assembler name, less any clone suffix
//   name=N       want the functions with this unqualified name
//   line=N       want the functions of the main file that span this line
//   first        want the main file's first function
//   file         want all functions of the main file
//   everything   want all, and mute nothing
//   logs         keep the IPA passes' logs, which are about all functions
//   skip         compile only what the wanted functions need
//
// Wanting too much costs only time, and Gimlet runs GCC again if it got too little.

#include "CallChains.h"
#include "Muting.h"
#include "Skipping.h"

// NOLINTNEXTLINE(readability-identifier-naming): GCC loads no plugin that lacks this symbol.
int plugin_is_GPL_compatible;

namespace {

using namespace gimlet_plugin;

/// The hook through which GCC rewrites a function takes no data of ours, so its wrapper finds the state here.
Muting* mutingForRewrites = nullptr;

void startMuting(const char* name, Functions& functions, bool keepsUnitLogs)
{
    auto* muting =
        new Muting(functions, keepsUnitLogs, [](cgraph_node* node) { return mutingForRewrites->rewrite(node); });
    mutingForRewrites = muting;
    const auto on = [&](int event, plugin_callback_func callback) { register_callback(name, event, callback, muting); };
    on(PLUGIN_FINISH_PARSE_FUNCTION,
       [](void* decl, void* self) { static_cast<Muting*>(self)->afterParsing(static_cast<tree>(decl)); });
    on(PLUGIN_OVERRIDE_GATE, [](void*, void* self) { static_cast<Muting*>(self)->beforeGate(); });
    on(PLUGIN_PASS_EXECUTION,
       [](void* pass, void* self) { static_cast<Muting*>(self)->beforePass(*static_cast<opt_pass*>(pass)); });
    on(PLUGIN_ALL_IPA_PASSES_END, [](void*, void* self) { static_cast<Muting*>(self)->afterIpa(); });
}

void startCallChains(const char* name, Functions& functions, const std::string& prefix)
{
    auto* chains = new CallChains(functions, prefix);
    const auto on = [&](int event, plugin_callback_func callback) { register_callback(name, event, callback, chains); };
    on(PLUGIN_PASS_EXECUTION,
       [](void* pass, void* self) { static_cast<CallChains*>(self)->beforePass(*static_cast<opt_pass*>(pass)); });
    on(PLUGIN_ALL_IPA_PASSES_END, [](void*, void* self) { static_cast<CallChains*>(self)->afterIpa(); });
    on(PLUGIN_ALL_PASSES_START, [](void*, void* self) { static_cast<CallChains*>(self)->beforeFunction(); });
}

void startSkipping(const char* name, Functions& functions)
{
    auto* skipping = new Skipping(functions);
    const auto on = [&](int event, plugin_callback_func callback) {
        register_callback(name, event, callback, skipping);
    };
    on(PLUGIN_ALL_IPA_PASSES_END, [](void*, void* self) { static_cast<Skipping*>(self)->afterIpa(); });
    on(PLUGIN_ALL_PASSES_START, [](void*, void* self) { static_cast<Skipping*>(self)->beforeFunction(); });
    on(PLUGIN_ALL_PASSES_END, [](void*, void* self) { static_cast<Skipping*>(self)->afterFunction(); });
    on(PLUGIN_OVERRIDE_GATE,
       [](void* isOpen, void* self) { *static_cast<bool*>(isOpen) &= !static_cast<Skipping*>(self)->gatesAreShut(); });
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): GCC names it.
int plugin_init(plugin_name_args* plugin, plugin_gcc_version* version)
{
    // GCC's own check also compares how it was configured, which differs once a compiler has been moved.
    if (strcmp(version->basever, gcc_version.basever) != 0 || strcmp(version->datestamp, gcc_version.datestamp) != 0)
        return 1;
    Request request;
    FILE* table = nullptr;
    std::string callsPrefix;
    std::set<std::string> switches;
    for (int index = 0; index < plugin->argc; ++index) {
        const std::string key = plugin->argv[index].key;
        const char* value = plugin->argv[index].value ? plugin->argv[index].value : "";
        if (key == "table")
            table = fopen(value, "w");
        else if (key == "calls")
            callsPrefix = value;
        else if (key == "order")
            register_callback(
                plugin->base_name, PLUGIN_START_UNIT,
                [](void*, void* path) { writePassOrder(static_cast<const char*>(path)); }, plugin->argv[index].value);
        else if (key == "symbol")
            request.rootSymbols.insert(value);
        else if (key == "name")
            request.name = value;
        else if (key == "line")
            request.line = int(strtol(value, nullptr, 10));
        else
            switches.insert(key);
    }
    if (!table)
        return 1;
    request.first = switches.count("first") != 0;
    request.file = switches.count("file") != 0;
    request.everything = switches.count("everything") != 0;

    // These live as long as the compiler does.
    auto* functions = new Functions(request, table);
    startMuting(plugin->base_name, *functions, request.everything || switches.count("logs") != 0);
    startCallChains(plugin->base_name, *functions, callsPrefix);
    if (switches.count("skip") != 0)
        startSkipping(plugin->base_name, *functions);
    return 0;
}
