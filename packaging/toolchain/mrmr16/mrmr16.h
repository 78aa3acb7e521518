// What GCC has to know about mrmr16 while GCC itself is being compiled: sizes, registers and the stack.
// Nearly all of GCC includes this file, so a change here rebuilds nearly all of it.

#define TARGET_CPU_CPP_BUILTINS() builtin_define("__mrmr16__")

// The driver would otherwise hand our assembly to the host's tools. `%e` makes it stop with a message.
#define ASM_SPEC "%emrmr16 has no assembler: compile with -S, or run the program with Gimlet"
#define LINK_SPEC "%emrmr16 has no linker: run the program with Gimlet"

// ---- Storage. A word is two bytes, the low one first, at an even address.

#define UNITS_PER_WORD 2
#define BITS_BIG_ENDIAN 0
#define BYTES_BIG_ENDIAN 0
#define WORDS_BIG_ENDIAN 0
#define STRICT_ALIGNMENT 1
#define BIGGEST_ALIGNMENT 16
#define FUNCTION_BOUNDARY 16
#define PARM_BOUNDARY 16
#define STACK_BOUNDARY 16
#define MOVE_MAX 2
#define SLOW_BYTE_ACCESS 0

// ---- C's types. GCC calls the integers of 8, 16, 32 and 64 bits QImode, HImode, SImode and DImode.

#define DEFAULT_SIGNED_CHAR 0
#define SHORT_TYPE_SIZE 16
#define INT_TYPE_SIZE 16
#define LONG_TYPE_SIZE 32
#define LONG_LONG_TYPE_SIZE 64
#define SIZE_TYPE "unsigned int"
#define PTRDIFF_TYPE "int"
// These have to exist, although computing with them is an error.
#define FLOAT_TYPE_SIZE 32
#define DOUBLE_TYPE_SIZE 64
#define LONG_DOUBLE_TYPE_SIZE 64

#define Pmode HImode
#define FUNCTION_MODE HImode
#define CASE_VECTOR_MODE HImode

// ---- Registers. Their numbers are in mrmr16.md.
//
// r0 carries results, and r1 to r4 keep their values across a call. r5 is withheld from the register allocator, so
// that an address or a constant can always be put there. `frame` and `args` do not exist: they stand for the start of
// the locals and of the arguments until GCC knows how far those are from fp. `cc` is the condition code.

// clang-format off
#define REGISTER_NAMES      {"r0", "r1", "r2", "r3", "r4", "r5", "sp", "fp", "frame", "args", "cc"}
#define FIXED_REGISTERS     { 0,    0,    0,    0,    0,    1,    1,    1,    1,       1,      1  }
#define CALL_USED_REGISTERS { 1,    0,    0,    0,    0,    1,    1,    1,    1,       1,      1  }
#define FIRST_PSEUDO_REGISTER 11

enum reg_class             { NO_REGS,   GENERAL_REGS,   ALL_REGS,  LIM_REG_CLASSES};
#define REG_CLASS_NAMES    {"NO_REGS", "GENERAL_REGS", "ALL_REGS"}
#define REG_CLASS_CONTENTS { {0x000},   {0x3ff},        {0x7ff}  }
// clang-format on
#define N_REG_CLASSES ((int)LIM_REG_CLASSES)
#define REGNO_REG_CLASS(regno) ((regno) == CC_REGNUM ? ALL_REGS : GENERAL_REGS)

// ---- Addresses. mrmr16_is_address says which there are.

#define MAX_REGS_PER_ADDRESS 1
#define BASE_REG_CLASS GENERAL_REGS
#define INDEX_REG_CLASS NO_REGS
#define REGNO_OK_FOR_BASE_P(regno) ((regno) < CC_REGNUM)
#define REGNO_OK_FOR_INDEX_P(regno) 0
// `call f` is no slower than `callr`, so keeping the address of f in a register gains nothing.
#define NO_FUNCTION_CSE 1

// ---- The stack. mrmr16.cc has a picture of a frame.

#define STACK_GROWS_DOWNWARD 1
#define FRAME_GROWS_DOWNWARD 1
#define STACK_POINTER_REGNUM SP_REGNUM
#define HARD_FRAME_POINTER_REGNUM FP_REGNUM
#define FRAME_POINTER_REGNUM FRAME_REGNUM
#define ARG_POINTER_REGNUM ARGS_REGNUM
// clang-format off
#define ELIMINABLE_REGS {{ARGS_REGNUM, FP_REGNUM}, {FRAME_REGNUM, FP_REGNUM}}
// clang-format on
#define INITIAL_ELIMINATION_OFFSET(from, to, offset) ((offset) = mrmr16_offset_from_fp(from))
#define INITIAL_FRAME_ADDRESS_RTX hard_frame_pointer_rtx
// The epilogue works sp out from fp, so the arguments of a function's last call need not be popped.
#define EXIT_IGNORE_STACK 1

// ---- Calls. Every argument is pushed, so there is nothing to keep count of from one to the next.

#define CUMULATIVE_ARGS int
#define INIT_CUMULATIVE_ARGS(count, type, library_name, function, named) ((count) = 0)
#define FUNCTION_ARG_REGNO_P(regno) 0
#define FUNCTION_VALUE_REGNO_P(regno) ((regno) == RESULT_REGNUM)
#define FIRST_PARM_OFFSET(function) 0
#define PUSH_ROUNDING(bytes) aligned_upper_bound(poly_int64(bytes), UNITS_PER_WORD)
#define DEFAULT_PCC_STRUCT_RETURN 0

// A nested function can be called. Taking its address needs machine code made at run time, which GCC then refuses.
#define STATIC_CHAIN_REGNUM RESULT_REGNUM
#define TRAMPOLINE_SIZE 2
#define FUNCTION_PROFILER(file, label) sorry("mrmr16 has no profiler")

// ---- The text of the assembly. The directives for sections and data are those of GCC's elfos.h.

#define ASM_COMMENT_START "//"
#define ASM_APP_ON "#APP\n"
#define ASM_APP_OFF "#NO_APP\n"
#define TEXT_SECTION_ASM_OP "\t.text"
#define DATA_SECTION_ASM_OP "\t.data"
#define BSS_SECTION_ASM_OP "\t.bss"
#define GLOBAL_ASM_OP "\t.global\t"
#define ASM_OUTPUT_ALIGN(file, power) fprintf(file, "\t.p2align\t%d\n", power)
#define ASM_OUTPUT_ADDR_VEC_ELT(file, label) fprintf(file, "\t.short\t.L%d\n", label)

// ---- For -g. `call` leaves the return address on top of the stack.

#define HAVE_AS_DWARF2_DEBUG_LINE 1
#define INCOMING_RETURN_ADDR_RTX gen_rtx_MEM(Pmode, stack_pointer_rtx)
#define INCOMING_FRAME_SP_OFFSET UNITS_PER_WORD
#define DWARF2_UNWIND_INFO 0
