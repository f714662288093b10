#include "analysis/check.h"

#include <glib/gi18n.h>

#include "analysis/animation/animation_checks.h"
#include "analysis/autoplay/replay_checks.h"
#include "analysis/room/room_checks.h"
#include "analysis/scene/scene_checks.h"
#include "analysis/script/script_checks.h"
#include "analysis/sprite/sprite_checks.h"
#include "project/room/room_asset.h"

static const Check *const checks[] = {
    &start_in_brick_check,   &nothing_to_break_check,  &sealed_brick_check,
    &still_ball_check,       &title_fits_check,        &ball_range_check,
    &brick_colour_check,     &too_many_rooms_check,    &stale_replay_check,
    &losing_replay_check,    &stray_pixels_check,      &missing_palette_check,
    &colour_range_check,     &frame_size_check,        &hotspot_without_area_check,
    &start_blocked_check,    &approach_check,          &hotspot_cut_off_check,
    &exit_to_nowhere_check,  &art_not_shown_check,     &range_overfull_check,
    &too_many_colours_check, &hotspot_on_floor_check,  &hotspot_number_check,
    &long_way_check,         &lost_sprite_check,       &lost_frame_check,
    &off_cell_check,         &unusable_backdrop_check, &backdrop_colours_check,
    &idle_band_check,        &script_error_check,      &script_warning_check,
    &id_collision_check,
};

static void problem_free(void *data)
{
    Problem *problem = data;
    g_free(problem->message);
    g_free(problem);
}

static void check_asset(const Project *project, const Asset *asset, GPtrArray *problems)
{
    for (size_t row = 0; row < G_N_ELEMENTS(checks); row++) {
        if (checks[row]->kind == asset->kind)
            checks[row]->run(&(Checking){project, asset, checks[row], problems});
    }
}

GPtrArray *problems_find(const Project *project)
{
    GPtrArray *problems = g_ptr_array_new_with_free_func(problem_free);
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        for (int position = 0; position < project_count(project, kind); position++)
            check_asset(project, project_nth(project, kind, position), problems);
    }
    return problems;
}

GPtrArray *problems_find_one(const Check *check, const Asset *asset)
{
    GPtrArray *problems = g_ptr_array_new_with_free_func(problem_free);
    check->run(&(Checking){NULL, asset, check, problems});
    return problems;
}

char *asset_where(const Asset *asset, const Project *project)
{
    const AssetClass *class = asset_class(asset->kind);
    GString *where = g_string_new(_(class->noun));
    if (class->names_repeat)
        g_string_append_printf(where, " %d", project_position(project, asset) + 1);
    if (*asset->name)
        g_string_append_printf(where, _(" “%s”"), asset->name);
    return g_string_free(where, false);
}

char *problem_where(const Problem *problem, const Project *project)
{
    g_autofree char *asset = asset_where(project_find(project, problem->asset), project);
    GString *where = g_string_new(asset);
    const Place *place = &problem->place;
    if (place->kind == PLACE_CELL)
        g_string_append_printf(where, _(", cell %d, %d, %d"), place->cell.x, place->cell.y,
                               place->cell.z);
    if (place->kind == PLACE_FRAME || place->kind == PLACE_PIXEL)
        g_string_append_printf(where, _(", frame %d"), place->frame + 1);
    if (place->kind == PLACE_PIXEL)
        g_string_append_printf(where, _(", pixel %d, %d"), place->pixel.x, place->pixel.y);
    if (place->kind == PLACE_STEP)
        g_string_append_printf(where, _(", step %d"), place->step + 1);
    if (place->kind == PLACE_HOTSPOT)
        g_string_append_printf(where, _(", hotspot %d"), place->number);
    if (place->kind == PLACE_LINE)
        g_string_append_printf(where, _(", line %d, column %d"), place->line, place->column);
    return g_string_free(where, false);
}

void checking_report(Checking *checking, Place place, const char *format, ...)
{
    /* A draft is not exported, so nothing in it should stop a build. */
    const Asset *asset = checking->asset;
    const bool is_draft = asset->kind == ASSET_ROOM && ((const RoomAsset *)asset)->draft;

    va_list values;
    va_start(values, format);
    const Problem problem = {
        .check = checking->check,
        .severity = is_draft ? SEVERITY_WARNING : checking->check->severity,
        .asset = asset->id,
        .place = place,
        .message = g_strdup_vprintf(format, values),
    };
    va_end(values);
    g_ptr_array_add(checking->problems, g_memdup2(&problem, sizeof problem));
}
