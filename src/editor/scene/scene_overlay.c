#include "editor/scene/scene_overlay.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/scene/scene_tools.h"
#include "editor/widgets/paint.h"
#include "project/pixel/rect.h"

#define DIMMED 0.35

enum { TAG_MAX_WIDTH = 420 };

static const GdkRGBA white = {1, 1, 1, 1};
static const GdkRGBA alarm_colour = {1, 0.25F, 0.2F, 1};
static const GdkRGBA way_colour = {1, 0.8F, 0.2F, 1};

static const Palette footing_colours = {{
    [FOOTING_NARROW] = {246, 190, 0},
    [FOOTING_CUT_OFF] = {237, 51, 59},
    [FOOTING_REACHED] = {51, 209, 122},
}};

typedef struct {
    const SceneSession *session;
    const Viewport *viewport;
    cairo_t *cr;
} Overlay;

static GdkRGBA rgba_of(Rgb colour, double alpha)
{
    return (GdkRGBA){colour.red / 255.0F, colour.green / 255.0F, colour.blue / 255.0F,
                     (float)alpha};
}

static graphene_rect_t area_of(const Overlay *overlay, Rect pixels)
{
    const Vec2 corner = viewport_place_of(overlay->viewport, (Point){pixels.x, pixels.y});
    const double zoom = overlay->viewport->zoom;
    return (graphene_rect_t){{(float)corner.x, (float)corner.y},
                             {(float)(pixels.width * zoom), (float)(pixels.height * zoom)}};
}

static Vec2 middle_of(const Overlay *overlay, Rect pixels)
{
    const graphene_rect_t area = area_of(overlay, pixels);
    return (Vec2){area.origin.x + area.size.width / 2, area.origin.y + area.size.height / 2};
}

static void paint_frame(const Overlay *overlay, Rect pixels, const GdkRGBA *colour)
{
    const graphene_rect_t area = area_of(overlay, pixels);
    cairo_rectangle(overlay->cr, floorf(area.origin.x) + 0.5, floorf(area.origin.y) + 0.5,
                    floorf(area.size.width) - 1, floorf(area.size.height) - 1);
    paint_outline(overlay->cr, colour, 1);
}

static void paint_veil(const Overlay *overlay, const Rendering *picture, Rect pixels, double alpha)
{
    cairo_push_group(overlay->cr);
    paint_rendering(overlay->cr, picture, area_of(overlay, pixels));
    cairo_pop_group_to_source(overlay->cr);
    cairo_paint_with_alpha(overlay->cr, alpha);
}

/* Text on a plate, kept within the canvas. Without a colour, the plate is dark. */
static void paint_tag(const Overlay *overlay, const char *text, Vec2 centre, const GdkRGBA *colour)
{
    cairo_t *cr = overlay->cr;
    g_autoptr(PangoLayout) layout =
        gtk_widget_create_pango_layout(GTK_WIDGET(overlay->session->canvas), text);
    g_autoptr(PangoAttrList) small = pango_attr_list_new();
    pango_attr_list_insert(small, pango_attr_scale_new(PANGO_SCALE_SMALL));
    pango_layout_set_attributes(layout, small);
    pango_layout_set_width(layout, TAG_MAX_WIDTH * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
    Point size;
    pango_layout_get_pixel_size(layout, &size.x, &size.y);
    const Point room = overlay->viewport->canvas;
    const double radius = size.y / 2.0 + 1;
    const double x = round(fmax(fmin(centre.x - size.x / 2.0, room.x - size.x - radius), radius));
    const double y = round(fmax(fmin(centre.y, room.y - radius), radius) - size.y / 2.0);
    cairo_new_sub_path(cr);
    cairo_arc(cr, x + 2, y + size.y / 2.0, radius, G_PI_2, -G_PI_2);
    cairo_arc(cr, x + size.x - 2, y + size.y / 2.0, radius, -G_PI_2, G_PI_2);
    gdk_cairo_set_source_rgba(cr, colour ? colour : &(GdkRGBA){0.08F, 0.08F, 0.1F, 0.72F});
    cairo_fill(cr);
    gdk_cairo_set_source_rgba(cr, colour ? &(GdkRGBA){0, 0, 0, 1} : &white);
    cairo_move_to(cr, x, y);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

/* Maps */

static void paint_cells(const Overlay *overlay, const CellMap *cells, const Palette *tints,
                        double alpha)
{
    const Rendering picture = {{(uint8_t *)cells->cells, cells->columns, cells->rows}, *tints, 0};
    paint_veil(overlay, &picture, cell_map_area(cells, (Rect){0, 0, cells->columns, cells->rows}),
               alpha);
}

static void paint_edges(const Overlay *overlay, const SceneAsset *scene, MapKind map, double alpha)
{
    const CellMap cells = scene_map(scene, map);
    const Palette tints = scene_map_tints(scene, map);
    const RegionBounds bounds = map_region_bounds(scene->maps[map]);
    for (int number = 1; number < PALETTE_SIZE; number++) {
        if (rect_is_empty(bounds.of[number]))
            continue;
        g_autoptr(Plane) part = plane_cut(scene->maps[map], bounds.of[number], 0);
        g_autoptr(Plane) shape = map_shape(part, number);
        const Rect area = cell_map_area(&cells, bounds.of[number]);
        const GdkRGBA colour = rgba_of(tints.colours[number], alpha);
        canvas_trace_marks(overlay->cr, overlay->viewport, shape, (Point){area.x, area.y},
                           cells.cell_size);
        gdk_cairo_set_source_rgba(overlay->cr, &colour);
        cairo_set_line_width(overlay->cr, 1);
        cairo_stroke(overlay->cr);
    }
}

static void paint_names(const Overlay *overlay, MapKind map)
{
    const SceneSession *session = overlay->session;
    const CellMap cells = scene_map(session->scene, map);
    const RegionBounds bounds = map_region_bounds(session->scene->maps[map]);
    for (int number = 1; number <= map_max_regions(map); number++) {
        const Region *region = scene_region(session->scene, map, number);
        if (!region || rect_is_empty(bounds.of[number]))
            continue;
        const GdkRGBA tint = rgba_of(region->tint, 1);
        g_autofree char *text = g_strconcat(region->name, region->exit ? " →" : "", NULL);
        paint_tag(overlay, text, middle_of(overlay, cell_map_area(&cells, bounds.of[number])),
                  number == session->chosen[map] ? &tint : NULL);
    }
}

/* The one being worked on is filled, and the others are faint outlines. */
static void paint_map(const Overlay *overlay, MapKind map)
{
    const SceneSession *session = overlay->session;
    const bool *is = session->switches[map];
    const double strength = is[LAYER_IS_DIMMED] ? DIMMED : 1;
    const bool is_in_hand = session->layer == (SceneLayer)map;
    if (is[LAYER_IS_HIDDEN] || !scene_session_has_layer(session, (SceneLayer)map))
        return;
    CellMap cells = scene_map(session->scene, map);
    const Palette tints = scene_map_tints(session->scene, map);
    if (is_in_hand && map == MAP_WALK) {
        g_autoptr(Plane) footing = survey_footing(session->survey);
        cells.cells = footing->pixels;
        paint_cells(overlay, &cells, &footing_colours, 0.42 * strength);
    } else if (is_in_hand) {
        paint_cells(overlay, &cells, &tints, 0.3 * strength);
    }
    paint_edges(overlay, session->scene, map, (is_in_hand ? 1 : 0.4) * strength);
    if (is_in_hand && !is[LAYER_IS_DIMMED])
        paint_names(overlay, map);
}

/* Handles */

static void paint_footprint(const Overlay *overlay, Point place, const char *name,
                            const GdkRGBA *colour)
{
    const bool is_sound = wave_steps(overlay->session->survey->reach, place) >= 0;
    const Rect pixels = scene_footprint(overlay->session, place);
    const graphene_rect_t area = area_of(overlay, pixels);
    GdkRGBA fill = is_sound ? *colour : alarm_colour;
    fill.alpha = 0.55F;
    gdk_cairo_set_source_rgba(overlay->cr, &fill);
    cairo_rectangle(overlay->cr, area.origin.x, area.origin.y, area.size.width, area.size.height);
    cairo_fill(overlay->cr);
    paint_frame(overlay, pixels, is_sound ? &white : &alarm_colour);
    const Vec2 below = {middle_of(overlay, pixels).x, area.origin.y + area.size.height + 12};
    paint_tag(overlay, name, below, is_sound ? NULL : &alarm_colour);
}

/* Where the footprint does not fit, the way leads as near as a click in play would. */
static void paint_way(const Overlay *overlay, Point goal)
{
    const SceneSurvey *survey = overlay->session->survey;
    if (!ground_fits(&survey->ground, goal) && !wave_nearest(survey->reach, &goal))
        return;
    Wave *wave = wave_spread(&survey->ground, goal);
    g_autofree char *commands = way_commands(wave, survey->start);
    Point place = survey->start;
    for (Leg leg = {0}; commands && (leg.steps > 0 || !cairo_has_current_point(overlay->cr));
         leg = wave_leg(wave, place)) {
        place = heading_move(leg.heading, place, leg.steps);
        const Vec2 corner = middle_of(overlay, scene_footprint(overlay->session, place));
        cairo_line_to(overlay->cr, round(corner.x), round(corner.y));
    }
    wave_free(wave);
    paint_outline(overlay->cr, &way_colour, 2);
    paint_footprint(overlay, goal, commands ? commands : _("No way"), &way_colour);
}

static void paint_baseline(const Overlay *overlay, int y, Rect span, const GdkRGBA *colour)
{
    const graphene_rect_t area = area_of(overlay, (Rect){span.x, y, span.width, 1});
    cairo_move_to(overlay->cr, area.origin.x, floorf(area.origin.y + area.size.height / 2) + 0.5);
    cairo_rel_line_to(overlay->cr, area.size.width, 0);
    paint_outline(overlay->cr, colour, 1);
}

static void paint_handles(const Overlay *overlay)
{
    const SceneSession *session = overlay->session;
    const Scene *staged = adventure_scene(staging_adventure(session->staging), session->id);
    const Region *region = scene_session_region(session);
    const GdkRGBA tint = region ? rgba_of(region->tint, 1) : white;
    const int item = session->chosen[session->layer];
    const PixelCanvas *canvas = session->canvas;
    if (session->layer == SCENE_LAYER_FLOOR) {
        if (canvas->is_hovered && session->drag.held != HELD_START)
            paint_way(overlay, ground_place_at(&session->survey->ground, canvas->hovered));
        if (plane_has(session->scene->maps[MAP_WALK], WALK_FLOOR))
            paint_footprint(overlay, session->scene->start, _("Start"), &white);
    } else if (region && session->layer == SCENE_LAYER_BEHIND) {
        const int y = staged->walk_behinds[item].baseline;
        paint_baseline(overlay, y, scene_screen(session->scene), &tint);
        paint_tag(overlay, _("Baseline"), middle_of(overlay, (Rect){0, y, 70, 1}), &tint);
    } else if (region && session->scene->kind == SCENE_LOCATION &&
               (session->survey->has_floor || region->has_approach)) {
        paint_footprint(overlay, survey_approach(session->survey, item), _("Approach"), &tint);
    } else if (scene_session_actor(session)) {
        const Rect bounds = scene_actor_bounds(session, item);
        const int foot = bounds.y + bounds.height - 1 + scene_session_actor(session)->depth;
        paint_frame(overlay, bounds, &white);
        paint_baseline(overlay, foot, (Rect){bounds.x - 8, 0, bounds.width + 16}, &way_colour);
    }
}

static void paint_polygon(const Overlay *overlay)
{
    const SceneSession *session = overlay->session;
    const GArray *corners = session->corners;
    for (guint position = 0; corners->len > 0 && position <= corners->len; position++) {
        const Point at = position < corners->len ? g_array_index(corners, Point, position)
                                                 : session->canvas->hovered;
        const Vec2 place = middle_of(overlay, (Rect){at.x, at.y, 1, 1});
        if (position == 0)
            cairo_rectangle(overlay->cr, place.x - 4, place.y - 4, 8, 8);
        (position == 0 ? cairo_move_to : cairo_line_to)(overlay->cr, place.x, place.y);
    }
    paint_outline(overlay->cr, &white, 1);
}

static void paint_hovered_cell(const Overlay *overlay)
{
    const SceneSession *session = overlay->session;
    const PixelCanvas *canvas = session->canvas;
    if (session->layer > SCENE_LAYER_FLOOR || canvas->grab || !canvas->is_hovered)
        return;
    const Ground single = {scene_map(session->scene, (MapKind)session->layer), 1, 1};
    const Point cell = ground_place_at(&single, canvas->hovered);
    if (cell_map_has(&single.map, cell))
        paint_frame(overlay, cell_map_area(&single.map, (Rect){cell.x, cell.y, 1, 1}), &white);
}

static void paint_invitation(const Overlay *overlay)
{
    const SceneAsset *scene = overlay->session->scene;
    const Rect picture = scene_picture_area(scene);
    if (scene->background != ASSET_NONE)
        return;
    paint_frame(overlay, picture, &(GdkRGBA){1, 1, 1, 0.35F});
    paint_tag(overlay, _("No picture yet: import or draw one in the Background layer"),
              middle_of(overlay, (Rect){picture.x, picture.y, picture.width, picture.height / 4}),
              NULL);
}

void scene_overlay_paint(SceneSession *session, cairo_t *cr)
{
    const Overlay overlay = {session, &session->canvas->viewport, cr};
    if (session->tool == SCENE_TOOL_WALK)
        return;
    if (session->undimmed)
        paint_veil(&overlay, session->undimmed, scene_screen(session->scene), 1 - DIMMED);
    paint_invitation(&overlay);
    for (MapKind map = 0; layer_is_map(session->layer) && map <= MAP_BEHIND; map++) {
        if (session->layer != (SceneLayer)map)
            paint_map(&overlay, map);
    }
    const SceneAsset *interface = scene_interface(session->scene, session->project);
    if (interface && session->layer == SCENE_LAYER_INTERFACE)
        paint_edges(&overlay, interface, MAP_CLICK, 1);
    if (layer_is_map(session->layer))
        paint_map(&overlay, (MapKind)session->layer);
    if (!session->switches[session->layer][LAYER_IS_HIDDEN])
        paint_handles(&overlay);
    paint_polygon(&overlay);
    paint_hovered_cell(&overlay);
}
