#include "formats/st_code/machine.h"

#include <glib/gi18n.h>

#include "compile/m68k/st_program.h"

enum {
    KILOBYTE = 1024,
    LEAST_MEMORY = 512 * KILOBYTE,
    MOST_MEMORY = 4096 * KILOBYTE,
    SYSTEM_MEMORY = 160 * KILOBYTE, /* a generous share for TOS, its desktop and its screen */
};

const char *st_machine_name(const StPlan *plan)
{
    if (st_scrolls(plan->animation))
        return N_("an Atari STE");
    return plan->routine == ST_ROUTINE_BLITTER ? N_("an Atari STE, or an ST with a blitter")
                                               : N_("an Atari ST or STE");
}

bool st_check_memory(const Export *export, size_t bytes, GError **error)
{
    return bytes <= MOST_MEMORY - SYSTEM_MEMORY ||
           fail(error, _("“%s” takes %zu bytes, and the limit on an ST with 4 MB is %d"),
                export->subject->name, bytes, MOST_MEMORY - SYSTEM_MEMORY);
}

void st_note_needs(Export *export, const StPlan *plan, const Reel *reel, size_t bytes)
{
    size_t memory = LEAST_MEMORY;
    while (memory < bytes + SYSTEM_MEMORY)
        memory *= 2;
    /* Translators: %s is a machine, such as “an Atari STE”. */
    export_note(export, _("the program needs %zu KB and %s"), memory / KILOBYTE,
                _(st_machine_name(plan)));
    if (reel->sprite->target == TARGET_STE && !st_scrolls(plan->animation))
        export_note(export, _("only an STE shows the fourth bit of its colours"));
    if (st_slowest_tick(plan) > ST_FRAME_CYCLES)
        export_note(export,
                    _("“%s” may take longer to draw than a fiftieth of a second; the program then "
                      "leaves out pictures to keep time"),
                    export->subject->name);
}
