#pragma once

#include "toolchain/Invocation.h"

#include <string_view>

namespace gimlet {

/// A C++ file's leading includes, precompiled.
struct PreparedHeaders {
    /// They load the precompiled header before the file, whose own includes then find their guards set.
    QStringList arguments;
    Dependencies dependencies;
};

/// The `#include` lines with which a text starts, comments and empty lines aside.
QList<QByteArray> leadingIncludes(std::string_view text);

/// Absent unless they have been prepared for this compiler and these flags, and nothing that they read has changed.
std::optional<PreparedHeaders> findPreparedHeaders(const Toolchain& toolchain, const CompileInput& input,
                                                   const QString& cacheFolder);

/// Prepares them, unless that has been done or has been found to be of no use. It takes about twice a compile.
void prepareHeaders(const Toolchain& toolchain, const CompileInput& input, const QString& cacheFolder,
                    const std::stop_token& stop);

} // namespace gimlet
