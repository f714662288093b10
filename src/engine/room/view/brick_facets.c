#include "engine/room/view/brick_facets.h"

#include "engine/room/view/brick_looks.h"
#include "engine/room/view/room_palette.h"

enum { SHADE_DARKEST = 0, SHADE_LIGHTEST = RAMP_SHADES - 1, SEAM_MIN_CELL_PIXELS = 44 };

#define SEAM_FRACTION 0.012
#define BEVEL_FRACTION 0.06
#define OUTLINE_FRACTION 0.03
#define BONUS_FRACTION 0.8

/* The light turns with the room, so the three directions never look alike and never swap. Faces
 * have the even shades and bevels the odd, so an edge shows against any face of its colour. */
static const int face_shades[AXIS_COUNT] = {[AXIS_X] = 2, [AXIS_Y] = 6, [AXIS_Z] = SHADE_PURE};

static uint8_t paint_index(Paint paint, Brick brick, int shade)
{
    if (shade < SHADE_DARKEST)
        shade = SHADE_DARKEST;
    if (shade > SHADE_LIGHTEST)
        shade = SHADE_LIGHTEST;
    if (paint == PAINT_BLACK)
        return INDEX_FIRST_BALL;
    if (paint == PAINT_GOLD || paint == PAINT_RED)
        return ramp_index(paint == PAINT_GOLD ? RAMP_YELLOW : RAMP_RED, 2 + shade * 4 / 7);
    if (paint == PAINT_WHITE)
        return (uint8_t)(INDEX_FIRST_BALL + BALL_SHADES - 1 - (SHADE_LIGHTEST - shade) / 2);
    /* The first colours are not ramps, so a file that uses them gets steel. */
    if (paint == PAINT_STEEL || brick_colour(brick) < COLOUR_MIN)
        return (uint8_t)(INDEX_FIRST_BALL + 2 + shade * 7 / 4);
    return ramp_index(brick_colour(brick), shade);
}

/* A dark seam, a bevel lit on two sides, and the flat of the face. Where there is no space for a
 * seam, the bevel's other two sides are darker instead. */
static void paint_body(const Stage *stage, Facet facet, Paint paint, Brick brick, int shade)
{
    Quad bevel = facet.outline;
    const bool seam = stage->cell_pixels >= SEAM_MIN_CELL_PIXELS;
    if (seam) {
        stage_paint(stage, &facet, paint_index(paint, brick, shade - 4));
        if (!quad_inset(&facet.outline, SEAM_FRACTION, 1, &bevel))
            return;
    }
    facet.outline = bevel;
    stage_paint(stage, &facet, paint_index(paint, brick, shade - (seam ? 1 : 3)));
    facet.outline.corners[2] = facet.outline.corners[1];
    stage_paint(stage, &facet, paint_index(paint, brick, shade + 1));
    if (quad_inset(&bevel, BEVEL_FRACTION, 1, &facet.outline))
        stage_paint(stage, &facet, paint_index(paint, brick, shade));
}

static void paint_decals(const Stage *stage, Facet facet, const Decal *decals, Brick brick,
                         int shade)
{
    const Quad face = facet.outline;
    for (const Decal *decal = decals; decal->paint != PAINT_NONE; decal++) {
        facet.outline = quad_part(&face, &decal->shape);
        stage_paint(stage, &facet, paint_index(decal->paint, brick, shade + decal->lighter));
    }
}

static void paint_outline(const Stage *stage, Facet facet, uint8_t index)
{
    const Quad outer = facet.outline;
    Quad inner;
    if (!quad_inset(&outer, OUTLINE_FRACTION, 1, &inner))
        return;
    facet.see_through = false;
    for (int i = 0; i < QUAD_CORNERS; i++) {
        const int next = (i + 1) % QUAD_CORNERS;
        facet.outline =
            (Quad){{outer.corners[i], outer.corners[next], inner.corners[next], inner.corners[i]}};
        stage_paint(stage, &facet, index);
    }
}

void brick_face_facets(const Stage *stage, Cell cell, Wall face, Brick brick, bool ghost)
{
    const BrickLook look = brick_look(brick, face);
    const bool is_clear = brick_is_clear(brick);
    const int shade = face_shades[wall_axis(face)];
    Facet facet = stage_face(stage, cell, face);

    facet.see_through = ghost || is_clear;
    if (look.body != PAINT_NONE)
        paint_body(stage, facet, look.body, brick, shade);
    facet.see_through = ghost;
    paint_decals(stage, facet, look.decals, brick, shade);
    paint_decals(stage, facet, brick_bonus_mark(brick), brick, shade);
    if (ghost || is_clear) {
        const int edge = look.body == PAINT_NONE ? SHADE_PURE : SHADE_LIGHTEST;
        paint_outline(stage, facet, paint_index(look.body, brick, edge));
    }
}

/* A sprite that stands in the room, facing the eye. */
typedef struct {
    const Stage *stage;
    Facet facet;
    Vec2 corner;
    double scale;
} Signboard;

static void paint_run(Rect run, uint8_t index, void *context)
{
    Signboard *board = context;
    const double left = board->corner.x + run.x * board->scale;
    const double right = board->corner.x + (run.x + run.width) * board->scale;
    const double top = board->corner.y + run.y * board->scale;
    const double bottom = board->corner.y + (run.y + 1) * board->scale;
    board->facet.outline = (Quad){{{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
    stage_paint(board->stage, &board->facet, index);
}

void bonus_facets(const Stage *stage, Cell cell, const Bitmap *sprite, bool ghost)
{
    const Camera *camera = stage->camera;
    const Vec3 centre = cell_centre(cell);
    const double cell_pixels = CELL_UNITS * camera->focal / camera_seen(camera, centre).z;

    /* A whole number keeps a small picture crisp, and is taken wherever it fits the cell. */
    const double most = cell_pixels / fmax(sprite->width, sprite->height);
    const double whole = round(BONUS_FRACTION * most);
    const double scale = whole >= 1 && whole < most + 0.1 ? whole : BONUS_FRACTION * most;

    const Vec2 middle = camera_project(camera, centre);
    Signboard board = {
        .stage = stage,
        .facet = {.plane = {centre, camera->turn.rows[AXIS_Z]}, .see_through = ghost},
        .corner = {middle.x - sprite->width * scale / 2, middle.y - sprite->height * scale / 2},
        .scale = scale,
    };
    bitmap_scan(sprite, paint_run, &board);
}
