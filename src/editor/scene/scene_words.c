#include "editor/scene/scene_words.h"

#include <glib/gi18n.h>

#include "editor/scene/scene_tools.h"
#include "engine/gfx/rect.h"

static const Hotspot *hotspot_pointed_at(const SceneSession *session)
{
    const Adventure *adventure = staging_adventure(session->staging);
    return hit_hotspot(visit_hit(&session->visit, adventure, session->canvas->hovered), adventure);
}

char *scene_words_place(const SceneSession *session)
{
    const Point pixel = session->canvas->hovered;
    if (!session->canvas->is_hovered || !rect_contains(scene_screen(session->scene), pixel))
        return NULL;
    if (session->layer == SCENE_LAYER_FLOOR && session->tool != SCENE_TOOL_WALK) {
        const Point place = ground_place_at(&session->survey->ground, pixel);
        return g_strdup_printf(_("%d, %d · hero at cell %d,%d"), pixel.x, pixel.y, place.x,
                               place.y);
    }
    const Hotspot *hotspot = hotspot_pointed_at(session);
    return hotspot ? g_strdup_printf("%d, %d · %s", pixel.x, pixel.y, hotspot->name)
                   : g_strdup_printf("%d, %d", pixel.x, pixel.y);
}

static const char *moving_hint(const SceneSession *session)
{
    static const char *const hints[SCENE_LAYER_COUNT] = {
        N_("Click a hotspot to choose it · Drag it, or its approach point"),
        N_("Click where the hero starts"),
        N_("Click a walk-behind to choose it · Drag it, or its baseline"),
        N_("Drag a prop, a character or the portrait · Arrow keys nudge"),
        N_("Choose a drawing tool to paint the background"),
        N_("The interface is a scene of its own; Edit opens it"),
    };
    return _(hints[session->layer]);
}

char *scene_words_hint(const SceneSession *session)
{
    const Hotspot *reached = hit_hotspot(session->reached, staging_adventure(session->staging));
    switch (scene_session_tool(session)) {
    case SCENE_TOOL_MOVE:
        return g_strdup(moving_hint(session));
    case SCENE_TOOL_POLYGON:
        return g_strdup(
            _("Click each corner, then the first again · Closing with the right button erases"));
    case SCENE_TOOL_TRACE:
        return g_strdup(
            _("Click or drag over colours, or a sprite · Shift takes a colour everywhere"));
    case SCENE_TOOL_WALK:
        if (reached)
            return g_strdup_printf(_("Reached “%s”"), reached->name);
        return g_strdup(session->visit.has_hero || session->scene->kind != SCENE_LOCATION
                            ? _("Click to walk · Choose a tool to edit while it runs")
                            : _("The hero needs a floor: paint one in the Walk Map layer"));
    default:
        return g_strdup(pixel_canvas_hint(session->canvas));
    }
}

char *scene_words_facts(const SceneSession *session)
{
    const SceneLayout *layout = &session->scene->layout;
    const int percent = (int)(100 * session->canvas->viewport.zoom);
    if (session->layer > SCENE_LAYER_FLOOR)
        return g_strdup_printf("%d×%d · %d%%", layout->width, layout->height, percent);
    const CellMap map = scene_map(session->scene, (MapKind)session->layer);
    return g_strdup_printf(_("%d×%d cells of %d · %d%%"), map.columns, map.rows, map.cell_size,
                           percent);
}

const char *scene_words_cursor(const SceneSession *session)
{
    int item = 0;
    switch (scene_session_tool(session)) {
    case SCENE_TOOL_EASEL:
        return NULL;
    case SCENE_TOOL_WALK:
        return hotspot_pointed_at(session) ? "pointer" : "default";
    case SCENE_TOOL_MOVE:
        return scene_tools_find(session, session->canvas->hovered, &item) ? "move" : "default";
    default:
        return "crosshair";
    }
}
