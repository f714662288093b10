/* Source that plays an animation on an ST: for a game to include, or as a whole program. */
#pragma once

#include "compile/m68k/st_routines.h"

/* @anim and @moves, with their constants. They refer to the bank's entries by st_entry_name(). */
void st_write_step_constants(GString *source, const Animation *animation);
void st_write_steps(GString *source, const Animation *animation);

/* All but the data of the bank. */
void st_write_library(GString *source, const StPlan *plan);

/* The same within a program, which also wants @palette, @backdrop and a text @needs for the wrong
 * machine. Its variables go after all the data. */
void st_write_program(GString *source, const StPlan *plan);
void st_write_variables(GString *source);

/* The memory that the program runs in, with a little to spare. */
size_t st_program_size(const StPlan *plan);

/* An estimate of the cycles that it takes to restore, save and draw the slowest picture. */
int st_slowest_tick(const StPlan *plan);
