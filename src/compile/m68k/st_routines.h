/* The routines that draw a bank on an ST's screen, and what they cost. Their text is in asm/. */
#pragma once

#include "compile/m68k/st_bank.h"

typedef enum { ST_ROUTINE_LOOP, ST_ROUTINE_BLITTER, ST_ROUTINE_COUNT } StRoutine;

enum { ST_FRAME_CYCLES = 512 * 313 }; /* at 50 Hz */

typedef struct {
    StRoutine routine;
    const StBank *bank;
    const Animation *animation; /* for its bands */
} StPlan;

/* True if a band moves. Then a screen is 640 pixels wide, and needs an STE. */
bool st_scrolls(const Animation *animation);

/* The fewest Bands that cover the whole screen, the still rows included. */
GArray *st_bands(const Animation *animation);

/* The constants that the routines depend on; and the routines, the bands and the bank. Each entry
 * of the bank wants a label ENTRY_data on its rows, with a mask word before each group. */
void st_write_constants(GString *source, const StPlan *plan);
void st_write_routines(GString *source, const StPlan *plan);

/* The bytes of the routines, the bank, its data and any shifted copies. */
size_t st_plan_size(const StPlan *plan);

/* The bytes that NAME_save may fill. */
int st_save_size(const StPlan *plan);

/* The clock cycles from the first instruction of NAME_draw to the end of its return, for a sprite
 * that is wholly on a screen of one band, so many pixels right of a group's edge. */
int st_draw_cycles(StRoutine routine, const Sprite *sprite, int shift);
int st_slowest_draw(const StPlan *plan);
