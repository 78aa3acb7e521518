// The target hooks of mrmr16: the questions that GCC asks while it compiles a program. GCC's target.def describes
// each of them, and has a default for those that are not answered here.

#define IN_TARGET_CODE 1

#include "config.h"
#include "system.h"
#include "coretypes.h"
#include "backend.h"
#include "target.h"
#include "rtl.h"
#include "tree.h"
#include "gimple.h"
#include "gimple-iterator.h"
#include "df.h"
#include "cfgrtl.h"
#include "memmodel.h"
#include "tm_p.h"
#include "stringpool.h"
#include "attribs.h"
#include "regs.h"
#include "emit-rtl.h"
#include "diagnostic-core.h"
#include "output.h"
#include "calls.h"
#include "explow.h"
#include "expr.h"
#include "builtins.h"
#include "target-def.h"

// ---- Registers and addresses

/// With five registers to hand out, a wide value is better off in memory. When GCC optimizes, it takes most of them
/// apart into words first, and each of those can have a register.
static bool mrmr16_register_can_hold(unsigned regno, machine_mode mode)
{
    if (regno == CC_REGNUM || mode == CCmode)
        return regno == CC_REGNUM && mode == CCmode;
    return GET_MODE_SIZE(mode) <= UNITS_PER_WORD;
}

/// GCC reckons four bytes for CCmode, and would spread the condition code over two registers.
static unsigned mrmr16_registers_needed(unsigned regno, machine_mode mode)
{
    return regno == CC_REGNUM ? 1 : CEIL(GET_MODE_SIZE(mode), UNITS_PER_WORD);
}

/// A register, a constant, or their sum. `strict` is set once a pseudo-register will no longer do.
static bool mrmr16_is_address(machine_mode, rtx address, bool strict)
{
    if (CONSTANT_P(address))
        return true;
    if (GET_CODE(address) == PLUS && CONSTANT_P(XEXP(address, 1)))
        address = XEXP(address, 0);
    return REG_P(address) && (!strict || REGNO_OK_FOR_BASE_P(REGNO(address)));
}

/// Emits the insns that put the address of `memory` in r5, and returns the same memory as it is reached from there.
rtx mrmr16_address_through_scratch(rtx memory)
{
    rtx address = XEXP(memory, 0);
    rtx scratch = gen_rtx_REG(Pmode, SCRATCH_REGNUM);
    if (GET_CODE(address) == PLUS) {
        emit_move_insn(scratch, XEXP(address, 1));
        emit_insn(gen_addhi3(scratch, XEXP(address, 0), scratch));
    } else {
        emit_move_insn(scratch, address);
    }
    return replace_equiv_address(memory, scratch);
}

/// Runs as the pass `mach`, shortly before the splits. By then insns have forgotten their blocks, and the dump of the
/// splits would not say which new insns came from which old one.
static void mrmr16_before_splits()
{
    compute_bb_for_insn();
}

/// GCC takes multiplication to be slow, and would replace `mul` by longer runs of shifts and additions.
static bool mrmr16_cost(rtx x, machine_mode mode, int, int, int* cost, bool)
{
    if (mode == HImode && (GET_CODE(x) == MULT || GET_CODE(x) == DIV))
        *cost = COSTS_N_INSNS(1);
    return false; // GCC is to add the cost of the operands.
}

// ---- Arguments and results

/// The register for an argument. There is none, which means the stack.
static rtx mrmr16_argument_register(cumulative_args_t, const function_arg_info&)
{
    return NULL_RTX;
}

static void mrmr16_next_argument(cumulative_args_t, const function_arg_info&) {}

/// The caller copies a struct or a union, and pushes the address of the copy.
static bool mrmr16_passes_by_reference(cumulative_args_t, const function_arg_info& argument)
{
    return argument.aggregate_type_p();
}

/// The caller then pushes the address for the result, as if it were the first argument.
static bool mrmr16_returns_in_memory(const_tree type, const_tree)
{
    return !IN_RANGE(int_size_in_bytes(type), 0, UNITS_PER_WORD);
}

static rtx mrmr16_result_register(const_tree type, const_tree, bool)
{
    return gen_rtx_REG(TYPE_MODE(type), RESULT_REGNUM);
}

static rtx mrmr16_runtime_result_register(machine_mode mode, const_rtx)
{
    return gen_rtx_REG(mode, RESULT_REGNUM);
}

// ---- Interrupt handlers

static tree mrmr16_check_interrupt_attribute(tree* declaration, tree name, tree, int, bool* is_dropped)
{
    tree type = TREE_TYPE(*declaration);
    if (TREE_CODE(*declaration) != FUNCTION_DECL || !VOID_TYPE_P(TREE_TYPE(type)) || type_num_arguments(type) > 0) {
        error("the %qE attribute needs a function with no parameters and no result", name);
        *is_dropped = true;
    }
    return NULL_TREE;
}

/// `interrupt` takes from 0 to 0 arguments and belongs to a declaration. An empty entry ends the table.
static const attribute_spec mrmr16_attributes[] = {
    {"interrupt", 0, 0, true, false, false, false, mrmr16_check_interrupt_attribute, nullptr}, {}};

bool mrmr16_in_interrupt_handler()
{
    return lookup_attribute("interrupt", DECL_ATTRIBUTES(current_function_decl)) != NULL_TREE;
}

// ---- The frame
//
//              | later arguments  |   higher addresses
//    args ->   | first argument   |   fp + 4
//              | return address   |   fp + 2
//      fp ->   | the caller's fp  |
//              | saved registers  |
//   frame ->   +------------------+
//              | locals, spills   |
//      sp ->   +------------------+   the arguments of a call are pushed below

/// Code that is interrupted has not reckoned with a call, so a handler also saves the registers that calls destroy.
static bool must_save(int regno)
{
    return call_used_or_fixed_reg_p(regno) ? mrmr16_in_interrupt_handler() : df_regs_ever_live_p(regno);
}

static int bytes_of_saved_registers()
{
    int bytes = 0;
    for (int regno = 0; regno < SP_REGNUM; regno++)
        bytes += must_save(regno) ? UNITS_PER_WORD : 0;
    return bytes;
}

static HOST_WIDE_INT bytes_of_locals()
{
    return ROUND_UP(HOST_WIDE_INT(get_frame_size()), UNITS_PER_WORD);
}

int mrmr16_offset_from_fp(int regno)
{
    return regno == ARGS_REGNUM ? 2 * UNITS_PER_WORD : -bytes_of_saved_registers();
}

static void set_sp(rtx base, HOST_WIDE_INT offset)
{
    if (offset != 0)
        emit_insn(gen_addhi3(stack_pointer_rtx, base, gen_int_mode(offset, Pmode)));
    else if (base != stack_pointer_rtx)
        emit_move_insn(stack_pointer_rtx, base);
}

/// From the insns that are marked as related to the frame, -g works out how to find the caller.
void mrmr16_expand_prologue()
{
    RTX_FRAME_RELATED_P(emit_insn(gen_pushhi1(hard_frame_pointer_rtx))) = true;
    RTX_FRAME_RELATED_P(emit_move_insn(hard_frame_pointer_rtx, stack_pointer_rtx)) = true;
    for (int regno = 0; regno < SP_REGNUM; regno++) {
        if (must_save(regno))
            RTX_FRAME_RELATED_P(emit_insn(gen_pushhi1(gen_rtx_REG(HImode, regno)))) = true;
    }
    set_sp(stack_pointer_rtx, -bytes_of_locals());
    if (flag_stack_usage_info)
        current_function_static_stack_size = 2 * UNITS_PER_WORD + bytes_of_saved_registers() + bytes_of_locals();
}

void mrmr16_expand_epilogue()
{
    if (bytes_of_locals() > 0 || !crtl->sp_is_unchanging)
        set_sp(hard_frame_pointer_rtx, -bytes_of_saved_registers());
    for (int regno = SP_REGNUM - 1; regno >= 0; regno--) {
        if (must_save(regno))
            emit_insn(gen_pophi1(gen_rtx_REG(HImode, regno)));
    }
    emit_insn(gen_pophi1(hard_frame_pointer_rtx));
    emit_jump_insn(ret_rtx);
}

// ---- Floating point

static bool uses_floating_point(const gimple* statement)
{
    for (unsigned index = 0; index < gimple_num_ops(statement); index++) {
        tree operand = gimple_op(statement, index);
        if (operand && TREE_TYPE(operand) && FLOAT_TYPE_P(TREE_TYPE(operand)))
            return true;
    }
    return false;
}

/// Runs just before a function is turned into RTL. GCC would go on to call routines that our runtime does not have.
static void mrmr16_refuse_floating_point()
{
    const gimple* found = nullptr;
    basic_block block;
    FOR_EACH_BB_FN (block, cfun) {
        for (auto at = gsi_start_nondebug_bb(block); !gsi_end_p(at); gsi_next_nondebug(&at)) {
            if (uses_floating_point(gsi_stmt(at)) && !(found && gimple_has_location(found)))
                found = gsi_stmt(at);
        }
    }
    if (found)
        error_at(gimple_has_location(found) ? gimple_location(found) : input_location, "mrmr16 has no floating point");
}

// ---- Printing operands

/// The splits leave no other address than a register, but an `asm` statement can ask for one.
static void mrmr16_print_address(FILE* file, machine_mode, rtx address)
{
    if (REG_P(address))
        fputs(reg_names[REGNO(address)], file);
    else
        output_operand_lossage("an address has to be a register; use the constraint Q");
}

/// What `%0` in a template becomes.
static void mrmr16_print_operand(FILE* file, rtx operand, int modifier)
{
    if (modifier != 0)
        output_operand_lossage("mrmr16 has no operand modifiers");
    else if (REG_P(operand))
        fputs(reg_names[REGNO(operand)], file);
    else if (MEM_P(operand))
        output_address(GET_MODE(operand), XEXP(operand, 0));
    else
        output_addr_const(file, operand);
}

// ---- The table of hooks. target-def.h gave each its default, which has to be removed first.

#undef TARGET_HARD_REGNO_MODE_OK
#define TARGET_HARD_REGNO_MODE_OK mrmr16_register_can_hold
#undef TARGET_HARD_REGNO_NREGS
#define TARGET_HARD_REGNO_NREGS mrmr16_registers_needed
#undef TARGET_LEGITIMATE_ADDRESS_P
#define TARGET_LEGITIMATE_ADDRESS_P mrmr16_is_address
#undef TARGET_MACHINE_DEPENDENT_REORG
#define TARGET_MACHINE_DEPENDENT_REORG mrmr16_before_splits
#undef TARGET_RTX_COSTS
#define TARGET_RTX_COSTS mrmr16_cost

#undef TARGET_FUNCTION_ARG
#define TARGET_FUNCTION_ARG mrmr16_argument_register
#undef TARGET_FUNCTION_ARG_ADVANCE
#define TARGET_FUNCTION_ARG_ADVANCE mrmr16_next_argument
#undef TARGET_PROMOTE_PROTOTYPES // A char is pushed as an int.
#define TARGET_PROMOTE_PROTOTYPES hook_bool_const_tree_true
#undef TARGET_PASS_BY_REFERENCE
#define TARGET_PASS_BY_REFERENCE mrmr16_passes_by_reference
#undef TARGET_RETURN_IN_MEMORY
#define TARGET_RETURN_IN_MEMORY mrmr16_returns_in_memory
#undef TARGET_FUNCTION_VALUE
#define TARGET_FUNCTION_VALUE mrmr16_result_register
#undef TARGET_LIBCALL_VALUE
#define TARGET_LIBCALL_VALUE mrmr16_runtime_result_register

#undef TARGET_ATTRIBUTE_TABLE
#define TARGET_ATTRIBUTE_TABLE mrmr16_attributes
#undef TARGET_FRAME_POINTER_REQUIRED
#define TARGET_FRAME_POINTER_REQUIRED hook_bool_void_true
#undef TARGET_EXPAND_TO_RTL_HOOK
#define TARGET_EXPAND_TO_RTL_HOOK mrmr16_refuse_floating_point

#undef TARGET_PRINT_OPERAND
#define TARGET_PRINT_OPERAND mrmr16_print_operand
#undef TARGET_PRINT_OPERAND_ADDRESS
#define TARGET_PRINT_OPERAND_ADDRESS mrmr16_print_address

gcc_target targetm = TARGET_INITIALIZER;
