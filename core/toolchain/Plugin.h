#pragma once

#include "toolchain/Toolchain.h"

#include <string>
#include <vector>

namespace gimlet {

/// The functions whose passes are to be dumped: all that any field names. plugin/gimlet.cpp says what each means.
struct Wanted {
    std::vector<std::string> symbols;
    std::string name;
    int line = 0;
    bool first = false;
    bool file = false;
    bool everything = false;
    /// The IPA passes' logs, which are about all functions and cost as much again as the rest.
    bool unitLogs = false;
};

/// The path of Gimlet's plugin for this compiler, built on first use. The failure says what would let it be built.
Result<QString> preparePlugin(const Toolchain& toolchain, const QString& cacheFolder, const std::stop_token& stop);

struct PluginOutput {
    QString functionTable;
    QString callSitesPrefix;
    QString passOrder;
};

QStringList pluginArguments(const QString& plugin, const PluginOutput& output, const Wanted& wanted, bool skipsOthers);

} // namespace gimlet
