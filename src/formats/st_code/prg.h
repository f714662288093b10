/* The file that GEMDOS loads. */
#pragma once

#include "compile/m68k/assembler.h"

/* The code holds at least one address. */
GBytes *prg_from_code(const M68kCode *code);
