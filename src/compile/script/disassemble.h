#pragma once

#include "engine/script/bytecode.h"

/* Verified bytecode as text: its symbols, then an instruction a line, with the names that it has.
 */
char *bytecode_disassemble(const Bytecode *bytecode);
