#pragma once

// GCC's headers must come in this order, and bring the standard ones with them.

#define INCLUDE_MAP
#define INCLUDE_SET
#define INCLUDE_STRING
#define INCLUDE_VECTOR
#include "gcc-plugin.h"

#include "tree.h"

#include "basic-block.h"
#include "cgraph.h"
#include "context.h"
#include "dominance.h"
#include "dumpfile.h"
#include "function.h"
#include "langhooks.h"
#include "plugin-version.h"
#include "tree-pass.h"

#include "pass_manager.h"

#include "gimple-expr.h"
#include "ipa-utils.h"

#include "memmodel.h"
#include "rtl.h"
#include "stringpool.h"
#include "tree-ssa-alias.h"

#include "attribs.h"
#include "emit-rtl.h"
#include "gimple.h"

#include "gimple-iterator.h"
