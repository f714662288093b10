#include "engine/room/game/pull_draw.h"

#include "engine/gfx/raster.h"
#include "engine/room/view/room_palette.h"

enum { SHADE_OF_TILES = 0, SHADE_OF_OUTLINE = 6 };

/* Paints over the indices from `first` to `last`, and so behind all others. */
typedef struct {
    Surface *surface;
    uint8_t first, last;
    uint8_t index;
} Recolouring;

/* A square that faces the way of the pull. */
typedef struct {
    double ahead; /* of the centre that the pull is seen from */
    double half_side;
} Square;

/* From the tail to the tip; each two in a row are joined by four faces. It fits a sphere of 1. */
static const Square arrow_outline[] = {{-0.96, 0}, {-0.96, 0.16}, {0.2, 0.16}, {0.2, 0.38}, {1, 0}};
enum { ARROW_BANDS = sizeof arrow_outline / sizeof *arrow_outline - 1 };

static Vec3 square_corner(Square square, Wall pull, int corner)
{
    const int axis = (int)wall_axis(pull);
    Vec3 point = vec3(0, 0, 0);
    point.along[axis] = square.ahead * wall_sign(pull);
    point.along[(axis + 1) % AXIS_COUNT] = (corner + 1) & 2 ? square.half_side : -square.half_side;
    point.along[(axis + 2) % AXIS_COUNT] = corner & 2 ? square.half_side : -square.half_side;
    return point;
}

static void recolour_span(Span span, void *context)
{
    const Recolouring *paint = context;
    uint8_t *row = surface_row(paint->surface, span.y);
    for (int x = span.left; x < span.right; x++) {
        if (row[x] >= paint->first && row[x] <= paint->last)
            row[x] = paint->index;
    }
}

void pull_light_wall(Surface *surface, const Camera *camera, Wall pull, int colour)
{
    const double half = ROOM_UNITS / 2.0;
    Quad wall;
    for (int corner = 0; corner < QUAD_CORNERS; corner++) {
        const Vec3 offset = square_corner((Square){half, half}, pull, corner);
        wall.corners[corner] = camera_project(camera, vec3_add(offset, vec3(half, half, half)));
    }

    /* A wall that faces the eye has no tiles drawn, and nothing in front of it. */
    Recolouring outline = {surface, 0, UINT8_MAX, ramp_index(colour, SHADE_OF_OUTLINE)};
    if ((camera->eye.along[wall_axis(pull)] - half) * wall_sign(pull) < half) {
        Recolouring tiles = {surface, INDEX_SIDE_WALL, INDEX_FLOOR,
                             ramp_index(colour, SHADE_OF_TILES)};
        raster_scan(surface, &wall, recolour_span, &tiles);
        outline.last = INDEX_FRAME;
    }
    const double pixels = fmax(1, camera_cell_pixels(camera) / 12);
    for (int corner = 0; corner < QUAD_CORNERS; corner++) {
        const Vec2 next = wall.corners[(corner + 1) % QUAD_CORNERS];
        const Quad side = quad_line(wall.corners[corner], next, pixels);
        raster_scan(surface, &side, recolour_span, &outline);
    }
}

typedef struct {
    const Mat3 *turn;
    Rect square;
    Wall pull;
    int colour;
} Arrow;

static void draw_arrow_face(Surface *surface, const Arrow *arrow, int band, int side)
{
    const Wall pull = arrow->pull;
    const Rect square = arrow->square;
    const Square tail = arrow_outline[band];
    const Square head = arrow_outline[band + 1];

    /* Outwards is the band's own direction, turned by a right angle. */
    const Square turned = {tail.half_side - head.half_side, head.ahead - tail.ahead};
    const Vec3 outwards =
        vec3_add(square_corner(turned, pull, side), square_corner(turned, pull, side + 1));
    const Vec3 normal = mat3_apply(arrow->turn, vec3_scale(outwards, 1 / vec3_length(outwards)));
    if (normal.z >= 0)
        return;

    Quad face;
    for (int corner = 0; corner < QUAD_CORNERS; corner++) {
        const Vec3 point =
            square_corner(corner & 2 ? head : tail, pull, side + (corner + 1) / 2 % 2);
        const Vec3 seen = mat3_apply(arrow->turn, point);
        face.corners[corner] = (Vec2){square.x + (1 + seen.x) * square.width / 2,
                                      square.y + (1 + seen.y) * square.height / 2};
    }
    const double light = vec3_dot(normal, vec3(-0.48, -0.64, -0.6));
    raster_fill(surface, &face, ramp_index(arrow->colour, (int)(4.4 + 3.5 * light)));
}

void pull_draw_arrow(Surface *surface, const Mat3 *turn, Rect square, Wall pull, int colour)
{
    const bool points_away = turn->rows[AXIS_Z].along[wall_axis(pull)] * wall_sign(pull) > 0;
    for (int count = 0; count < ARROW_BANDS; count++) {
        const int band = points_away ? ARROW_BANDS - 1 - count : count;
        for (int side = 0; side < QUAD_CORNERS; side++)
            draw_arrow_face(surface, &(Arrow){turn, square, pull, colour}, band, side);
    }
}
