/* The library never unwinds or calls back, and these tables would be a sixth of it. */
SECTIONS { /DISCARD/ : { *(.eh_frame .ARM.exidx* .ARM.extab* .comment) } } INSERT AFTER .text;

/* Only those tables, in the 32-bit compiler_builtins, named this. */
PROVIDE_HIDDEN(rust_eh_personality = 0);
