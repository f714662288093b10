/* What lets the interpreter run without checks of its own. */
#pragma once

#include "engine/script/bytecode.h"

/* True if every instruction is whole and known, every address is that of an instruction, only jumps
 * and calls lead backwards, every id is of the kind that its place needs, and the code cannot run
 * past its end. */
bool bytecode_verify(const Bytecode *bytecode);
