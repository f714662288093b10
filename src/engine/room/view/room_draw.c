#include "engine/room/view/room_draw.h"

#include <string.h>

#include "engine/gfx/font.h"
#include "engine/room/view/ball_draw.h"
#include "engine/room/view/brick_facets.h"
#include "engine/room/view/room_palette.h"
#include "engine/room/view/stars.h"
#include "engine/room/view/wall_facets.h"

enum { TITLE_MARGIN = 2 };

RoomPicture room_picture(const Room *room)
{
    const Room safe = room_within_limits(room);
    return (RoomPicture){
        .room = room,
        .visible = cell_box_whole_room(),
        .ball = cell_centre(safe.start),
        .ball_radius = safe.radius,
        .stars = true,
        .title = true,
    };
}

static Brick shown_brick(const RoomPicture *picture, Cell cell)
{
    return cell_box_has(picture->visible, cell) ? room_brick(picture->room, cell) : (Brick){0};
}

static bool is_ghost(const RoomPicture *picture, Cell cell)
{
    return picture->ghosts && picture->ghosts->has[cell_index(cell)];
}

static void cell_facets(const Stage *stage, const RoomPicture *picture, Cell cell)
{
    const Brick brick = shown_brick(picture, cell);
    const bool ghost = is_ghost(picture, cell);
    if (brick_is_bonus(brick))
        bonus_facets(stage, cell, brick, ghost);
    if (!brick_is_solid(brick))
        return;

    for (Wall face = WALL_LEFT; face <= WALL_FAR; face++) {
        if (!stage_sees_face(stage, cell, face))
            continue;
        const Cell next = cell_towards(cell, face);
        const bool covered =
            brick_is_solid(shown_brick(picture, next)) && (ghost || !is_ghost(picture, next));
        if (!covered)
            brick_face_facets(stage, cell, face, brick, ghost);
    }
}

/* The layers of one axis, closing in on the eye from both ends. A layer can hide only those that
 * come before it. */
static void order_far_to_near(double eye, int layers[ROOM_SIDE])
{
    int low = 0;
    int high = ROOM_SIDE - 1;
    for (int i = 0; i < ROOM_SIDE; i++)
        layers[i] = (low + 1) * CELL_UNITS <= eye ? low++ : high--;
}

static void all_brick_facets(const Stage *stage, const RoomPicture *picture)
{
    int layers[AXIS_COUNT][ROOM_SIDE];
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++)
        order_far_to_near(stage->camera->eye.along[axis], layers[axis]);
    for (int z = 0; z < ROOM_SIDE; z++)
        for (int y = 0; y < ROOM_SIDE; y++)
            for (int x = 0; x < ROOM_SIDE; x++)
                cell_facets(stage, picture,
                            cell_make(layers[AXIS_X][x], layers[AXIS_Y][y], layers[AXIS_Z][z]));
}

void room_facets(const Camera *camera, const RoomPicture *picture, Painter painter)
{
    Stage stage;
    stage_init(&stage, camera, painter);
    far_wall_facets(&stage, picture->room);
    all_brick_facets(&stage, picture);
    near_wall_facets(&stage, picture->room);
}

typedef struct {
    Surface *surface;
    BallImage ball;
    const Facet *facet;
    Hiding hiding;
} Canvas;

/* What is see-through has every other pixel, like the black squares of a chessboard. */
static void fill_span(const Canvas *canvas, Span span)
{
    uint8_t *row = surface_row(canvas->surface, span.y);
    const uint8_t index = canvas->facet->index;
    if (canvas->facet->see_through) {
        for (int x = span.left + (span.left + span.y) % 2; x < span.right; x += 2)
            row[x] = index;
    } else {
        memset(row + span.left, index, (size_t)(span.right - span.left));
    }
}

static void paint_span(Span span, void *context)
{
    const Canvas *canvas = context;
    if (canvas->hiding == HIDES_NOTHING) {
        fill_span(canvas, span);
        return;
    }
    const Span ball = ball_overlap(&canvas->ball, span);
    fill_span(canvas, (Span){span.y, span.left, ball.left});
    fill_span(canvas, (Span){span.y, ball.right, span.right});
    if (canvas->hiding == HIDES_ALL)
        return;
    for (int x = ball.left; x < ball.right; x++)
        if (!ball_hides_pixel(&canvas->ball, &canvas->facet->plane, (Point){x, span.y}))
            fill_span(canvas, (Span){span.y, x, x + 1});
}

static void paint_facet(const Facet *facet, void *context)
{
    Canvas *canvas = context;
    canvas->facet = facet;
    canvas->hiding = ball_hiding(&canvas->ball, facet);
    if (canvas->hiding == HIDES_NOTHING && !facet->see_through)
        raster_fill(canvas->surface, &facet->outline, facet->index);
    else
        raster_scan(canvas->surface, &facet->outline, paint_span, canvas);
}

static void draw_title(Surface *surface, const Room *room)
{
    const uint8_t *text = room->title;
    size_t length = ROOM_TITLE_LENGTH;
    while (length > 0 && text[length - 1] == ' ')
        length--;
    for (; length > 0 && *text == ' '; length--)
        text++;

    const int scale =
        (int)fmax(1, fmin(surface->width / GAME_WIDTH, surface->height / GAME_HEIGHT));
    const Point at = {(surface->width - font_text_width(length, scale)) / 2, TITLE_MARGIN * scale};
    font_draw_text(surface, at, text, length, (TextStyle){room->title_colour, scale, true});
}

void room_draw(Surface *surface, const Camera *camera, const RoomPicture *picture)
{
    Canvas canvas = {surface, ball_image(surface, camera, picture->ball, picture->ball_radius)};
    surface_clear(surface, INDEX_BLACK);
    if (picture->stars)
        stars_draw(surface);
    ball_draw(surface, &canvas.ball);
    room_facets(camera, picture, (Painter){paint_facet, &canvas});
    if (picture->title)
        draw_title(surface, picture->room);
}

void brick_draw_alone(Surface *surface, Brick brick)
{
    const Cell cell = cell_make(2, 2, 2);
    Room room = room_empty();
    room.bricks[cell_index(cell)] = brick;
    const RoomPicture picture = room_picture(&room);

    View view = view_orbit(VIEW_STANDARD_YAW, VIEW_STANDARD_PITCH);
    view.zoom = 6.6;
    Camera camera = camera_make(&view, surface->width, surface->height);
    const Vec2 drawn = camera_project(&camera, cell_centre(cell));
    camera.centre = (Vec2){surface->width - drawn.x, surface->height - drawn.y};

    Canvas canvas = {surface};
    Stage stage;
    stage_init(&stage, &camera, (Painter){paint_facet, &canvas});
    surface_clear(surface, INDEX_TRANSPARENT);
    cell_facets(&stage, &picture, cell);
}
