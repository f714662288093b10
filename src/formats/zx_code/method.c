#include "formats/zx_code/method.h"

#include <glib/gi18n.h>

const Choice zx_routines[ROUTINE_COUNT + 1] = {
    [ROUTINE_LOOP] = {"loop", N_("Loop")},
    [ROUTINE_COMPILED] = {"compiled", N_("Compiled")},
    [ROUTINE_COMPACT] = {"compact", N_("Compiled, Compact")},
};

static const Option option_routine = {
    .name = "routine",
    .label = N_("Routine"),
    .help = N_("A small loop that reads the frames, or fast code made for each of them"),
    .type = OPTION_CHOICE,
    .choices = zx_routines,
    .fallback = "loop",
};

static const Option option_placement = {
    .name = "placement",
    .label = N_("Placement"),
    .help = N_("At any pixel, or faster and smaller at every eighth"),
    .type = OPTION_CHOICE,
    .choices =
        (const Choice[]){
            [PLACEMENT_CELL] = {"cell", N_("On Cells")},
            [PLACEMENT_PIXEL] = {"pixel", N_("At Any Pixel")},
            {NULL},
        },
};

static const Option option_mask = {
    .name = "mask",
    .label = N_("Mask"),
    .help = N_("For every row, for every other, none, or coloured pieces with an outline"),
    .type = OPTION_CHOICE,
    .choices =
        (const Choice[]){
            [LAYOUT_MASKED] = {"full", N_("Full")},
            [LAYOUT_HALF_MASK] = {"half", N_("Half")},
            [LAYOUT_PLAIN] = {"none", N_("None")},
            [LAYOUT_PIECES] = {"pieces", N_("Pieces")},
            {NULL},
        },
    .fallback = "full",
};

static const Option option_screen = {
    .name = "screen",
    .label = N_("Screen"),
    .help = N_("The screen to draw on; the second, or both in turn, need a 128K"),
    .type = OPTION_CHOICE,
    .choices =
        (const Choice[]){
            [SCREEN_4000] = {"4000", N_("At #4000")},
            [SCREEN_C000] = {"c000", N_("At #C000")},
            [SCREEN_BOTH] = {"both", N_("Both in Turn")},
            {NULL},
        },
    .fallback = "4000",
};

static const Option option_draw_only = {
    .name = "draw-only",
    .label = N_("Draw Only"),
    .help = N_("Leave out clipping, saving, restoring and the player"),
    .type = OPTION_FLAG,
};

#define METHOD_OPTIONS &option_routine, &option_placement, &option_mask, &option_screen

const Option *const zx_tape_options[] = {METHOD_OPTIONS, NULL};
const Option *const zx_source_options[] = {METHOD_OPTIONS, &option_draw_only, NULL};

bool method_from_settings(const Settings *settings, Method *method, GError **error)
{
    *method = (Method){
        .routine = (Routine)option_choice(&option_routine, settings),
        .placement = (Placement)option_choice(&option_placement, settings),
        .layout = (DataLayout)option_choice(&option_mask, settings),
        .screen = (ScreenChoice)option_choice(&option_screen, settings),
        .draw_only = option_flag(&option_draw_only, settings),
    };
    const bool has_pieces = method->layout == LAYOUT_PIECES;
    if (!option_is_given(&option_placement, settings))
        method->placement = has_pieces ? PLACEMENT_CELL : PLACEMENT_PIXEL;
    if (has_pieces && (method->routine != ROUTINE_LOOP || method->placement != PLACEMENT_CELL))
        return fail_usage(error, _("pieces are drawn only by the loop routine, and only on cells"));
    return true;
}
