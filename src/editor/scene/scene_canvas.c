#include "editor/scene/scene_canvas.h"

#include <glib/gi18n.h>

#include "editor/scene/scene_overlay.h"
#include "editor/scene/scene_tools.h"
#include "editor/widgets/dialogs.h"
#include "project/scene/scene_edit.h"
#include "project/scene/scene_sheet.h"

/* Where nothing can be painted, the selection still has a sheet of the screen's size. */
static MapKind map_of(const SceneSession *session)
{
    return layer_is_map(session->layer) ? (MapKind)session->layer : MAP_CLICK;
}

static const SpriteAsset *background_in_hand(const SceneSession *session)
{
    return session->layer == SCENE_LAYER_PICTURE ? scene_session_background(session) : NULL;
}

static const Plane *look(void *owner)
{
    const SceneSession *session = owner;
    const SceneAsset *scene = session->scene;
    if (layer_is_map(session->layer))
        return map_sheet_plane(scene, map_of(session));
    return background_in_hand(session) ? background_sheet_plane(scene, background_in_hand(session))
                                       : plane_new(scene->layout.width, scene->layout.height, 0);
}

static Clip lift(void *owner, const Plane *selection)
{
    const SceneSession *session = owner;
    const SpriteAsset *background = background_in_hand(session);
    if (!background)
        return map_sheet_lift(session->scene, map_of(session), selection);
    const Palette colours = sprite_colours(background, session->project);
    return background_sheet_lift(session->scene, background, selection, &colours);
}

static void pick(void *owner, Point at)
{
    SceneSession *session = owner;
    const uint8_t value = plane_at(session->canvas->easel.under, at);
    if (session->layer == SCENE_LAYER_PICTURE)
        session->ink.index = value;
    else if (scene_region(session->scene, map_of(session), value))
        session->chosen[session->layer] = value;
    scene_session_changed(session);
}

/* The first stroke makes what it paints on: a hotspot, a walk-behind, or a background. */
static void provide(SceneSession *session)
{
    const SceneEdit edit = scene_session_edit_again(session);
    if (session->layer == SCENE_LAYER_PICTURE && !scene_session_background(session))
        project_add_background(edit.project, edit.scene->asset.id);
    else if (layer_is_map(session->layer) && !scene_session_region(session))
        session->chosen[session->layer] = scene_add_region(edit.scene, map_of(session));
    project_unref(session->before);
    session->before = edit.project;
}

static bool begin(void *owner)
{
    SceneSession *session = owner;
    const SpriteAsset *background = background_in_hand(session);
    const char *refusal =
        background ? sheet_refusal(background, background_sheet_place(background)) : NULL;
    if (!layer_is_map(session->layer) && session->layer != SCENE_LAYER_PICTURE)
        refusal = _("Only the maps and the background can be painted");
    if (refusal)
        toast(GTK_WIDGET(session->canvas), "%s", refusal);
    if (refusal || !scene_session_begin(session))
        return false;
    provide(session);
    return true;
}

static void apply(void *owner, const PixelEdit *pixels)
{
    SceneSession *session = owner;
    const SceneEdit edit = scene_session_edit_again(session);
    const int ink =
        session->layer == SCENE_LAYER_FLOOR ? WALK_FLOOR : session->chosen[session->layer];
    if (session->layer == SCENE_LAYER_PICTURE)
        background_sheet_apply(edit.project, edit.scene, pixels, session->ink);
    else
        map_sheet_apply(edit.scene, map_of(session), pixels, (uint8_t)ink);
    scene_session_commit_again(session, edit, pixels->name);
}

void scene_canvas_attach(SceneSession *session)
{
    static const Sheet sheet = {look, lift, pick, begin, apply};
    PixelCanvas *canvas = session->canvas;
    pixel_canvas_attach(canvas, &sheet, session);
    canvas->easel.pen.filled = true;
    g_signal_connect_object(canvas, "overlay", G_CALLBACK(scene_overlay_paint), session,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(canvas, "hovered", G_CALLBACK(scene_tools_hover), session,
                            G_CONNECT_SWAPPED);
}

/* Hides the layers that have that switch on, and returns true if there are any. */
static bool hide_layers(const SceneSession *session, Visit *visit, LayerSwitch which)
{
    const bool picture = session->switches[SCENE_LAYER_PICTURE][which];
    const bool actors = session->switches[SCENE_LAYER_ACTORS][which];
    const bool interface = session->switches[SCENE_LAYER_INTERFACE][which];
    visit->location.picture.hidden |= picture;
    visit->interface.picture.hidden |= interface;
    visit->has_hero &= !actors;
    for (int place = 0; place < SCENE_MAX_ACTORS; place++) {
        visit->location.actors[place].hidden |= actors;
        visit->interface.actors[place].hidden |= interface;
    }
    return picture || actors || interface;
}

/* Actors that wait for a script to show them are dimmed while they can be moved. */
static bool show_hidden_actors(const SceneSession *session, Visit *visit)
{
    bool has_any = false;
    for (int place = 0; session->layer == SCENE_LAYER_ACTORS && place < SCENE_MAX_ACTORS; place++) {
        has_any |= visit->location.actors[place].hidden;
        visit->location.actors[place].hidden = false;
    }
    return has_any;
}

static Rgb ink_colour(const SceneSession *session)
{
    const SpriteAsset *background = background_in_hand(session);
    if (session->layer == SCENE_LAYER_PICTURE)
        return (background ? sprite_colours(background, session->project)
                           : target_palette(session->scene->target))
            .colours[session->scene->target == TARGET_ZX ? 0 : session->ink.index];
    return scene_map_tints(session->scene, map_of(session))
        .colours[MAX(session->chosen[map_of(session)], 1)];
}

void scene_canvas_refresh(SceneSession *session)
{
    const bool is_editing = session->tool != SCENE_TOOL_WALK;
    Visit all = session->visit;
    Visit undimmed = all;
    bool dims = false;
    if (is_editing) {
        dims = show_hidden_actors(session, &all);
        hide_layers(session, &all, LAYER_IS_HIDDEN);
        hide_layers(session, &undimmed, LAYER_IS_HIDDEN);
        dims |= hide_layers(session, &undimmed, LAYER_IS_DIMMED);
    }
    g_clear_pointer(&session->undimmed, rendering_free);
    if (dims)
        session->undimmed = staging_render(session->staging, &undimmed);

    PixelCanvas *canvas = session->canvas;
    const SceneLayout *layout = &session->scene->layout;
    canvas->viewport.spare_rows = layout->height - layout->picture_top - layout->picture_height;
    canvas->ink = ink_colour(session);
    canvas->grab = scene_session_tool(session) == SCENE_TOOL_EASEL ? NULL : scene_tools_grab;
    pixel_canvas_show(canvas, staging_render(session->staging, &all), NULL);
}
