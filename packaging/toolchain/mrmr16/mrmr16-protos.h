// The functions of mrmr16.cc that mrmr16.md and mrmr16.h call.

int mrmr16_offset_from_fp(int regno);
bool mrmr16_in_interrupt_handler();
void mrmr16_expand_prologue();
void mrmr16_expand_epilogue();
rtx mrmr16_address_through_scratch(rtx memory);
