#include "compile/m68k/st_program.h"

#include "compile/m68k/source.h"

void st_write_step_constants(GString *source, const Animation *animation)
{
    source_constant(source, "steps", animation->step_count, NULL);
    source_constant(source, "loops", animation->loops, "0 if the last step stays");
}

void st_write_steps(GString *source, const Animation *animation)
{
    const Step *const end = animation->steps + animation->step_count;
    g_string_append(source, "\n; A count; then each step's VBLs and its entry in the bank.\n"
                            "@anim:\n\tdc.w\t@steps\n");
    for (const Step *step = animation->steps; step < end; step++) {
        g_autofree char *name = st_entry_name(step->frame, step->flipped);
        g_string_append_printf(source, "\tdc.w\t%d\n\tdc.l\t@%s\n", step->ticks, name);
    }
    g_string_append(source, "\n; The pixels that the figure moves right and down as each begins.\n"
                            "@moves:\n");
    for (const Step *step = animation->steps; step < end; step++)
        g_string_append_printf(source, "\tdc.w\t%d,%d\n", step->move.x, step->move.y);
}

static void write_constants(GString *source, const StPlan *plan)
{
    const Animation *animation = plan->animation;
    const Point start = animation_pose(animation, 0).place;
    st_write_step_constants(source, animation);
    source_constant(source, "start_x", start.x, "after the first step's move");
    source_constant(source, "start_y", start.y, NULL);
    source_constant(source, "range_left", animation->range.x, "where the figure wraps round");
    source_constant(source, "range_top", animation->range.y, NULL);
    source_constant(source, "range_width", animation->range.width, NULL);
    source_constant(source, "range_height", animation->range.height, NULL);
    st_write_constants(source, plan);
}

static void write_player(GString *source, const StPlan *plan)
{
    source_include(source, "steps.s");
    if (st_scrolls(plan->animation))
        source_include(source, "scroll.s");
    st_write_routines(source, plan);
    st_write_steps(source, plan->animation);
}

void st_write_library(GString *source, const StPlan *plan)
{
    write_constants(source, plan);
    write_player(source, plan);
}

void st_write_program(GString *source, const StPlan *plan)
{
    write_constants(source, plan);
    source_include(source, "program.s");
    source_include(source, st_scrolls(plan->animation) ? "splits.s" : "still.s");
    write_player(source, plan);
}

void st_write_variables(GString *source)
{
    source_include(source, "variables.s");
}

size_t st_program_size(const StPlan *plan)
{
    enum { SCREEN_BYTES = 32000, STEP_BYTES = 10, OTHER_BYTES = 8192 };
    const size_t screens = st_scrolls(plan->animation) ? 4 : 2;
    return st_plan_size(plan) + (screens + 1) * SCREEN_BYTES + 2 * (size_t)st_save_size(plan) +
           (size_t)plan->animation->step_count * STEP_BYTES + OTHER_BYTES;
}

int st_slowest_tick(const StPlan *plan)
{
    enum {
        COPY_BYTE = 6,
        SPLIT = 1500,
        SLICE = 3000,
        TOP_BORDER = 63 * 512,
        SHARING_PERCENT = 125
    };
    g_autoptr(GArray) bands = st_bands(plan->animation);
    const bool shares_bus = st_scrolls(plan->animation) && plan->routine == ST_ROUTINE_BLITTER;
    const int draw = st_slowest_draw(plan) * (shares_bus ? SHARING_PERCENT : 100) / 100;
    /* Timer B cannot interrupt before the first row, so a split just after it is waited for. */
    const int wait = g_array_index(bands, Band, 0).height == 1 ? TOP_BORDER : 0;
    return draw + 2 * st_save_size(plan) * COPY_BYTE + (int)bands->len * (SPLIT + SLICE) + wait;
}
