#include "formats/zx_code/production.h"

#include <glib/gi18n.h>

#include "formats/sprite/sprite_export.h"
#include "formats/zx_code/cast.h"
#include "formats/zx_code/method.h"

Reel *zx_reel_new(Export *export, GError **error)
{
    g_autoptr(Reel) reel = reel_new_for(export->subject, export->project, error);
    if (!reel || reel->sprite->target == TARGET_ZX)
        return g_steal_pointer(&reel);
    g_autoptr(Project) converted = export_convert(export, reel->sprite, TARGET_ZX, error);
    return converted ? reel_new_for(project_find(converted, export->subject->id), converted, error)
                     : NULL;
}

bool fail_in_step(GError **error, const Reel *reel, int step)
{
    return fail_in(error, _("step %d"), reel_table_position(reel, step) + 1);
}

static bool check_moves(const Reel *reel, Method method, GError **error)
{
    for (int position = 0; position < reel->animation.step_count; position++) {
        const Point move = reel->animation.steps[position].move;
        if (method.layout == LAYOUT_PIECES && (move.x % ZX_CELL || move.y % ZX_CELL))
            fail(error, _("it moves by %d,%d pixels, and pieces move by whole cells"), move.x,
                 move.y);
        else if (method.placement == PLACEMENT_CELL && move.x % ZX_CELL)
            fail(error, _("its move of %d is not a whole number of cells; use --placement pixel"),
                 move.x);
        else
            continue;
        return fail_in_step(error, reel, position);
    }
    return true;
}

static int find_or_add(GArray *roles, Role wanted)
{
    for (guint index = 0; index < roles->len; index++) {
        const Role role = g_array_index(roles, Role, index);
        if (role.frame == wanted.frame && role.flipped == wanted.flipped)
            return (int)index;
    }
    return (int)g_array_append_val(roles, wanted)->len - 1;
}

static Step *recast_steps(const Animation *animation, GArray *roles)
{
    Step *steps = g_new(Step, (size_t)animation->step_count);
    for (int position = 0; position < animation->step_count; position++) {
        const Step step = animation->steps[position];
        steps[position] =
            (Step){find_or_add(roles, (Role){step.frame, step.flipped}), step.ticks, step.move};
    }
    return steps;
}

/* Wrapping round keeps a spot, and after eight laps they all come again. */
static void keep_used_spots(Figure *figure, const Animation *animation)
{
    Spots used[FIGURE_MAX_FRAMES] = {0};
    Point place = animation->start;
    for (int count = 0; count < animation->step_count * (animation->loops ? ZX_CELL : 1); count++) {
        const Step *step = &animation->steps[count % animation->step_count];
        const Point anchor = figure->frames[step->frame].anchor;
        place = (Point){place.x + step->move.x, place.y + step->move.y};
        used[step->frame] |= spot_at(place.x - anchor.x, place.y - anchor.y);
    }
    for (int frame = 0; frame < figure->frame_count; frame++)
        figure->frames[frame].spots &= used[frame];
}

static void note_losses(Export *export, const Production *production)
{
    const SpriteAsset *sprite = production->reel->sprite;
    const DataLayout layout = production->figure->method.layout;
    if (layout == LAYOUT_PLAIN && sprite->frames[0].width % ZX_CELL)
        export_note(export, _("without a mask, the frames are %d pixels wide"),
                    production->figure->columns * ZX_CELL);
    if (layout == LAYOUT_PIECES)
        export_note(export, _("paper is see-through, except in cells that have attributes and that "
                              "the mask covers whole"));
}

Production *production_new(Export *export, Purpose purpose, GError **error)
{
    Method method;
    if (!method_from_settings(export->settings, &method, error))
        return NULL;
    g_autoptr(Production) production = g_new0(Production, 1);
    const Reel *reel = production->reel = zx_reel_new(export, error);
    if (!reel)
        return NULL;

    const bool is_tape = purpose == PURPOSE_TAPE;
    g_autoptr(GArray) roles =
        is_tape ? g_array_new(false, false, sizeof(Role)) : roles_of_sprite(reel->sprite);
    if (is_tape || export->subject->kind == ASSET_ANIMATION) {
        if (!method.draw_only && !check_moves(reel, method, error))
            return NULL;
        production->animation = reel->animation;
        production->animation.steps = recast_steps(&reel->animation, roles);
    }
    const Point place = is_tape ? reel->animation.start : reel->sprite->frames[0].anchor;
    production->figure = figure_cast(reel->sprite, roles, method, place, error);
    if (!production->figure)
        return NULL;
    if (is_tape)
        keep_used_spots(production->figure, &production->animation);
    note_losses(export, production);
    return g_steal_pointer(&production);
}

void production_free(Production *production)
{
    g_clear_pointer(&production->reel, reel_free);
    g_clear_pointer(&production->figure, figure_free);
    g_free((void *)production->animation.steps);
    g_free(production);
}
