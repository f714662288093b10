/* Which Atari, with how much memory, can run an export. */
#pragma once

#include "compile/m68k/st_routines.h"
#include "formats/export.h"
#include "project/animation/reel.h"

/* In English, as source code has it: "an Atari STE". */
const char *st_machine_name(const StPlan *plan);

/* Fails, naming the subject, its size and the limit, if no ST has so many bytes to spare. */
bool st_check_memory(const Export *export, size_t bytes, GError **error);

/* Notes the machine that a program of so many bytes needs, and what it cannot quite show. */
void st_note_needs(Export *export, const StPlan *plan, const Reel *reel, size_t bytes);
