#include "editor/scene/scene_tools.h"

#include <glib/gi18n.h>

#include "editor/scene/scene_playing.h"
#include "engine/scene/actor.h"
#include "project/pixel/rect.h"

/* In the pixels of the user's screen. */
enum { GRIP_REACH = 5 };

static int reach_of(const SceneSession *session)
{
    return (int)(GRIP_REACH / session->canvas->viewport.zoom);
}

/* Finding */

static Look look_of(const SceneSession *session, int place)
{
    Actor actor = session->visit.location.actors[place];
    actor.hidden &= session->layer != SCENE_LAYER_ACTORS;
    return actor_look(&actor, &session->visit, staging_adventure(session->staging));
}

Rect scene_actor_bounds(const SceneSession *session, int place)
{
    return look_bounds(look_of(session, place));
}

static bool look_covers(Look look, Point pixel)
{
    const Rect bounds = look_bounds(look);
    if (!rect_contains(bounds, pixel))
        return false;
    const int x = look.flipped ? bounds.x + bounds.width - 1 - pixel.x : pixel.x - bounds.x;
    const int at = (pixel.y - bounds.y) * bounds.width + x;
    return look.sprite->mask[at] == MASK_COVER || look.sprite->pixels[at];
}

/* The foremost, or -1. */
static int actor_at(const SceneSession *session, Point pixel)
{
    int found = -1;
    int nearest = INT_MIN;
    for (int place = 0; place < SCENE_MAX_ACTORS; place++) {
        const Look look = look_of(session, place);
        const int depth = place == ACTOR_PORTRAIT ? INT_MAX : look.baseline;
        if (look_covers(look, pixel) && depth >= nearest) {
            found = place;
            nearest = depth;
        }
    }
    return found;
}

Rect scene_footprint(const SceneSession *session, Point place)
{
    const Ground *ground = &session->survey->ground;
    return cell_map_area(&ground->map, (Rect){place.x, place.y, ground->width, ground->height});
}

static bool is_near(const SceneSession *session, Rect area, Point pixel)
{
    const int reach = reach_of(session);
    return rect_contains(
        (Rect){area.x - reach, area.y - reach, area.width + 2 * reach, area.height + 2 * reach},
        pixel);
}

static Held find_handle(const SceneSession *session, Point pixel)
{
    const Region *region = scene_session_region(session);
    const int number = session->chosen[session->layer];
    if (region && session->layer == SCENE_LAYER_HOTSPOTS &&
        session->scene->kind == SCENE_LOCATION &&
        is_near(session, scene_footprint(session, survey_approach(session->survey, number)), pixel))
        return HELD_APPROACH;
    const Scene *staged = adventure_scene(staging_adventure(session->staging), session->id);
    if (region && session->layer == SCENE_LAYER_BEHIND &&
        is_near(session, (Rect){0, staged->walk_behinds[number].baseline, staged->width, 1}, pixel))
        return HELD_BASELINE;
    return HELD_NOTHING;
}

Held scene_tools_find(const SceneSession *session, Point pixel, int *item)
{
    *item = session->chosen[session->layer];
    if (session->layer == SCENE_LAYER_FLOOR)
        return HELD_START;
    if (session->layer == SCENE_LAYER_ACTORS) {
        const int place = actor_at(session, pixel);
        if (place >= 0)
            *item = place;
        return rect_contains(scene_actor_bounds(session, *item), pixel) ? HELD_ACTOR : HELD_NOTHING;
    }
    const Held handle = find_handle(session, pixel);
    if (handle != HELD_NOTHING || !layer_is_map(session->layer))
        return handle;
    const CellMap cells = scene_map(session->scene, (MapKind)session->layer);
    *item = cell_map_at(&cells, pixel);
    return *item ? HELD_REGION : HELD_NOTHING;
}

/* Moving */

static Point place_near(const SceneSession *session, Point pixel)
{
    const Ground *ground = &session->survey->ground;
    const Point place = ground_place_at(ground, pixel);
    return (Point){MAX(MIN(place.x, ground->map.columns - ground->width), 0),
                   MAX(MIN(place.y, ground->map.rows - ground->height), 0)};
}

/* Returns the name of the change. */
static const char *move_held(const SceneSession *session, SceneAsset *scene, SceneDrag drag)
{
    const int item = session->chosen[session->layer];
    const Point by = {drag.to.x - drag.from.x, drag.to.y - drag.from.y};
    switch (drag.held) {
    case HELD_START:
        scene->start = place_near(session, drag.to);
        return _("Move Start");
    case HELD_APPROACH:
        scene->hotspots[item].has_approach = true;
        scene->hotspots[item].approach = place_near(session, drag.to);
        return _("Move Approach Point");
    case HELD_BASELINE:
        scene->walk_behinds[item].baseline = CLAMP(drag.to.y, 0, scene->layout.height);
        return _("Move Baseline");
    case HELD_REGION: {
        const int size = scene_map(scene, (MapKind)session->layer).cell_size;
        scene_move_region(scene, (MapKind)session->layer, item, (Point){by.x / size, by.y / size});
        return _("Move");
    }
    default: {
        Point *at = &scene->actors[item].at;
        *at = (Point){CLAMP(at->x + by.x, INT16_MIN, INT16_MAX),
                      CLAMP(at->y + by.y, INT16_MIN, INT16_MAX)};
        return _("Move");
    }
    }
}

static void move(SceneSession *session, SceneDrag drag)
{
    const SceneEdit edit = scene_session_edit_again(session);
    scene_session_commit_again(session, edit, move_held(session, edit.scene, drag));
}

static void start_moving(SceneSession *session, Point at)
{
    int item = 0;
    const Held held = scene_tools_find(session, at, &item);
    if (held == HELD_NOTHING)
        return;
    scene_session_choose(session, session->layer, item);
    if (scene_session_begin(session))
        session->drag = (SceneDrag){true, held == HELD_START, held, at, at};
}

void scene_tools_nudge(SceneSession *session, Point by)
{
    const Region *region = scene_session_region(session);
    const int size = region ? scene_map(session->scene, (MapKind)session->layer).cell_size : 1;
    if ((region || scene_session_actor(session)) && scene_session_begin(session))
        move(session, (SceneDrag){.held = region ? HELD_REGION : HELD_ACTOR,
                                  .to = {by.x * size, by.y * size}});
}

/* Painting */

static bool begin_painting(SceneSession *session)
{
    return session->canvas->easel.sheet->begin(session);
}

static void paint(SceneSession *session, const Plane *cover, const char *name)
{
    session->canvas->easel.sheet->apply(session,
                                        &(PixelEdit){name, cover, session->canvas->grip.erases});
}

static Plane *screen_plane(const SceneSession *session)
{
    return plane_new(session->scene->layout.width, session->scene->layout.height, 0);
}

void scene_tools_close_polygon(SceneSession *session)
{
    g_autoptr(Plane) screen = screen_plane(session);
    g_autoptr(Plane) cover =
        session->corners->len >= 3
            ? pen_cover(&(Pen){.size = 1, .filled = true}, FIGURE_POLYGON, session->corners, screen)
            : NULL;
    g_array_set_size(session->corners, 0);
    if (cover && begin_painting(session))
        paint(session, cover, _("Polygon"));
    pixel_canvas_changed(session->canvas);
}

/* A click on the first corner closes it, and so does a second one on the last. */
static void add_corner(SceneSession *session, Point at)
{
    const Point *corners = (const Point *)session->corners->data;
    const guint count = session->corners->len;
    if (count >= 3 && (is_near(session, (Rect){corners->x, corners->y, 1, 1}, at) ||
                       point_equal(corners[count - 1], at)))
        scene_tools_close_polygon(session);
    else
        g_array_append_val(session->corners, at);
}

static void trace_actor(const SceneSession *session, int place, Plane *cover)
{
    const Look look = look_of(session, place);
    const Rect area = rect_intersect(look_bounds(look), plane_bounds(cover));
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++)
            plane_edit_row(cover, y)[x] |= look_covers(look, (Point){x, y});
    }
}

static void trace_colour(const SceneSession *session, Point at, Plane *cover)
{
    Visit bare = {.location = {session->id, session->visit.location.picture}};
    g_autoptr(Rendering) picture = staging_render(session->staging, &bare);
    g_autoptr(Plane) indices =
        plane_from_pixels(cover->width, cover->height, picture->surface.pixels);
    g_autoptr(GArray) points = g_array_append_val(g_array_new(false, false, sizeof at), at);
    const Figure figure = session->canvas->grip.extends ? FIGURE_ALIKE : FIGURE_FLOOD;
    g_autoptr(Plane) found = pen_cover(&(Pen){.size = 1}, figure, points, indices);
    plane_paint(cover, found, 1);
}

static void trace(SceneSession *session, Point at)
{
    Plane *cover = session->drag.cover;
    if (!plane_contains(cover, at) || plane_at(cover, at))
        return;
    const int place = actor_at(session, at);
    if (place >= 0)
        trace_actor(session, place, cover);
    else
        trace_colour(session, at, cover);
    paint(session, cover, _("Trace"));
}

/* Events */

static void press(SceneSession *session, Point at)
{
    const SceneTool tool = scene_session_tool(session);
    if (tool == SCENE_TOOL_MOVE)
        start_moving(session, at);
    else if (tool == SCENE_TOOL_POLYGON)
        add_corner(session, at);
    else if (tool == SCENE_TOOL_WALK)
        scene_playing_click(session, at);
    else if (begin_painting(session))
        session->drag = (SceneDrag){true, true, HELD_NOTHING, at, at, screen_plane(session)};
}

static void flush(SceneSession *session)
{
    if (!session->drag.is_stale)
        return;
    session->drag.is_stale = false;
    if (session->drag.cover)
        trace(session, session->drag.to);
    else
        move(session, session->drag);
}

void scene_tools_grab(void *owner, Point from, Point to, bool is_release)
{
    SceneSession *session = owner;
    if (is_release) {
        flush(session);
        plane_unref(session->drag.cover);
        session->drag = (SceneDrag){0};
    } else if (point_equal(from, to)) {
        press(session, to);
        flush(session);
    } else if (session->drag.is_on) {
        session->drag.to = to;
        session->drag.is_stale = true;
    }
}

void scene_tools_hover(SceneSession *session)
{
    flush(session);
    session->visit.has_pointer = session->canvas->is_hovered && session->tool == SCENE_TOOL_WALK;
    session->visit.pointer = session->canvas->hovered;
}
