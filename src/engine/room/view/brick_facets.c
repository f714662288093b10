#include "engine/room/view/brick_facets.h"

#include "engine/room/view/room_palette.h"

enum { SHADE_DARKEST = 0, SHADE_LIGHTEST = RAMP_SHADES - 1, SEAM_MIN_CELL_PIXELS = 44 };

#define SEAM_FRACTION 0.012
#define BEVEL_FRACTION 0.06
#define GHOST_OUTLINE_FRACTION 0.03

/* The light turns with the room, so the three directions never look alike and never swap. Faces
 * have the even shades and bevels the odd, so an edge shows against any face of its colour. */
static const int face_shades[AXIS_COUNT] = {[AXIS_X] = 2, [AXIS_Y] = 6, [AXIS_Z] = SHADE_PURE};

typedef enum { PAINT_NONE, PAINT_OWN, PAINT_STEEL, PAINT_WHITE } Paint;

/* A shape on each face, in fractions of the face. */
typedef struct {
    Paint paint;
    int lighter; /* in shades, than the face */
    Quad shape;
} Decal;

typedef struct {
    Paint body;
    const Decal *decals; /* ends with PAINT_NONE */
} Look;

static const Decal no_decals[] = {{PAINT_NONE}};

/* A sunken panel of the brick's colour, behind two steel bars. */
static const Decal cross_brace[] = {
    {PAINT_STEEL, -6, {{{0.16, 0.16}, {0.84, 0.16}, {0.84, 0.84}, {0.16, 0.84}}}},
    {PAINT_OWN, -2, {{{0.21, 0.21}, {0.82, 0.21}, {0.82, 0.82}, {0.21, 0.82}}}},
    {PAINT_STEEL, 1, {{{0.20, 0.11}, {0.89, 0.80}, {0.80, 0.89}, {0.11, 0.20}}}},
    {PAINT_STEEL, 1, {{{0.80, 0.11}, {0.89, 0.20}, {0.20, 0.89}, {0.11, 0.80}}}},
    {PAINT_NONE},
};

static const Decal bonus_mark[] = {
    {PAINT_OWN, -3, {{{0.50, 0.19}, {0.81, 0.50}, {0.50, 0.81}, {0.19, 0.50}}}},
    {PAINT_WHITE, 0, {{{0.50, 0.29}, {0.71, 0.50}, {0.50, 0.71}, {0.29, 0.50}}}},
    {PAINT_NONE},
};

static const Look looks[BRICK_TYPE_COUNT] = {
    [BRICK_PLAIN] = {PAINT_OWN, no_decals},
    [BRICK_UNBREAKABLE] = {PAINT_STEEL, cross_brace},
};

/* A type without a look of its own is drawn as plain. */
static const Look *look_of(Brick brick)
{
    const Look *look = &looks[brick_type(brick)];
    return look->body == PAINT_NONE ? &looks[BRICK_PLAIN] : look;
}

static uint8_t paint_index(Paint paint, Brick brick, int shade)
{
    if (shade < SHADE_DARKEST)
        shade = SHADE_DARKEST;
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
    if (!quad_inset(&outer, GHOST_OUTLINE_FRACTION, 1, &inner))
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
    const Look *look = look_of(brick);
    const int shade = face_shades[wall_axis(face)];
    Facet facet = stage_face(stage, cell, face);
    facet.see_through = ghost;

    paint_body(stage, facet, look->body, brick, shade);
    paint_decals(stage, facet, look->decals, brick, shade);
    if (brick_leaves_bonus(brick))
        paint_decals(stage, facet, bonus_mark, brick, shade);
    if (ghost)
        paint_outline(stage, facet, paint_index(look->body, brick, SHADE_LIGHTEST));
}

void bonus_facets(const Stage *stage, Cell cell, Brick bonus, bool ghost)
{
    const Vec3 reach = vec3(7, 8.5, 7);
    const Vec3 centre = cell_centre(cell);

    /* An octahedron has a face for each choice of one tip on every axis. */
    for (int face = 0; face < 1 << AXIS_COUNT; face++) {
        Facet facet = {.see_through = ghost};
        Vec3 normal;
        for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++) {
            const double offset = face >> axis & 1 ? reach.along[axis] : -reach.along[axis];
            facet.plane.point = centre;
            facet.plane.point.along[axis] += offset;
            facet.outline.corners[axis] = camera_project(stage->camera, facet.plane.point);
            normal.along[axis] = 1 / offset;
        }
        if (vec3_dot(normal, vec3_sub(stage->camera->eye, facet.plane.point)) <= 0)
            continue;
        facet.outline.corners[3] = facet.outline.corners[2];
        facet.plane.normal = vec3_scale(normal, 1 / vec3_length(normal));
        const int shade = (normal.y < 0 ? 5 : 2) + (normal.x * normal.z > 0 ? 2 : 0);
        stage_paint(stage, &facet, paint_index(PAINT_OWN, bonus, shade));
    }
}
