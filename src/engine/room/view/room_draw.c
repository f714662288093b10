#include "engine/room/view/room_draw.h"

#include "engine/gfx/font.h"
#include "engine/room/view/brick_facets.h"
#include "engine/room/view/brick_looks.h"
#include "engine/room/view/canvas.h"
#include "engine/room/view/room_palette.h"
#include "engine/room/view/stars.h"
#include "engine/room/view/wall_facets.h"

enum { TITLE_MARGIN = 2 };

#define LONE_BRICK_ZOOM 6.6
#define LONE_BONUS_ZOOM 11.0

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

/* Glass hides the face of other glass, so that a pane of it is one pane. */
static bool is_covered(const RoomPicture *picture, Brick brick, bool ghost, Cell next)
{
    const Brick cover = shown_brick(picture, next);
    if (!brick_is_solid(cover) || (!ghost && is_ghost(picture, next)))
        return false;
    return !brick_is_clear(cover) || (brick_is_clear(brick) && !brick_is_faded(cover));
}

static void cell_facets(const Stage *stage, const RoomPicture *picture, Cell cell)
{
    const Brick brick = shown_brick(picture, cell);
    const bool ghost = is_ghost(picture, cell);
    if (brick_is_bonus(brick)) {
        const Bonus bonus = bonus_of_colour(brick_colour(brick));
        bonus_facets(stage, cell, art_sprite(picture->art, SHEET_BONUSES, (int)bonus), ghost);
    }
    if (!brick_is_solid(brick))
        return;

    for (Wall face = WALL_LEFT; face <= WALL_FAR; face++) {
        if (!stage_sees_face(stage, cell, face))
            continue;
        if (!is_covered(picture, brick, ghost, cell_towards(cell, face)))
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

static void draw_title(Surface *surface, const Room *room)
{
    const uint8_t *text = room->title;
    size_t length = ROOM_TITLE_LENGTH;
    while (length > 0 && text[length - 1] == ' ')
        length--;
    for (; length > 0 && *text == ' '; length--)
        text++;

    const int scale = game_scale(surface);
    const Point at = {(surface->width - font_text_width(length, scale)) / 2, TITLE_MARGIN * scale};
    font_draw_text(surface, at, text, length, (TextStyle){room->title_colour, scale, true});
}

void room_draw(Surface *surface, const Camera *camera, const RoomPicture *picture)
{
    Canvas canvas = {surface, ball_image(surface, camera, picture->ball, picture->ball_radius)};
    surface_clear(surface, INDEX_BLACK);
    if (picture->stars)
        stars_draw(surface);
    if (picture->sky)
        sky_draw(surface, picture->art, *picture->sky);
    ball_draw(surface, &canvas.ball, art_sprite(picture->art, SHEET_BALL, 0), picture->ball_colour);
    room_facets(camera, picture, canvas_painter(&canvas));
    if (picture->title)
        draw_title(surface, picture->room);
}

void brick_draw_alone(Surface *surface, Brick brick, const Art *art)
{
    const Cell cell = cell_make(2, 2, 2);
    Room room = room_empty();
    room.bricks[cell_index(cell)] = brick;
    RoomPicture picture = room_picture(&room);
    picture.art = art;

    View view = view_orbit(VIEW_STANDARD_YAW, VIEW_STANDARD_PITCH);
    view.zoom = brick_is_bonus(brick) ? LONE_BONUS_ZOOM : LONE_BRICK_ZOOM;
    Camera camera = camera_make(&view, surface->width, surface->height);
    const Vec2 drawn = camera_project(&camera, cell_centre(cell));
    camera.centre = (Vec2){surface->width - drawn.x, surface->height - drawn.y};

    Canvas canvas = {surface};
    Stage stage;
    stage_init(&stage, &camera, canvas_painter(&canvas));
    surface_clear(surface, INDEX_TRANSPARENT);
    cell_facets(&stage, &picture, cell);
}
