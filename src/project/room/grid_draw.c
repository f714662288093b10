#include "project/room/grid_draw.h"

#include "engine/room/view/room_draw.h"

/* From so far away, perspective is gone. */
#define DISTANCE (1000.0 * ROOM_UNITS)

/* Any grid is shown as the back of an otherwise empty room, whose far wall gives the squares. */
void grid_draw(Surface *surface, const Room *room, Grid grid, const Art *art)
{
    const int back = ROOM_SIDE - 1;
    Room flat = room_empty();
    for (int row = 0; row < ROOM_SIDE; row++) {
        for (int column = 0; column < ROOM_SIDE; column++) {
            const Spot spot = {cell_make(column, row, back),
                               grid.wall == WALL_NONE ? WALL_NONE : WALL_FAR};
            room_set_content(&flat, spot, room_content(room, grid_spot(grid, row, column)));
        }
    }

    const Room safe = room_within_limits(room);
    const RoomPicture picture = {
        .room = &flat,
        .art = art,
        .visible = cell_box_whole_room(),
        .ball = cell_centre(cell_make(safe.start.x, safe.start.y, 0)),
        .ball_radius = grid.wall == WALL_NONE && grid.z == safe.start.z ? safe.radius : 0,
    };
    const Camera camera = {
        .turn = view_orbit(0, 0).turn,
        .eye = vec3(ROOM_UNITS / 2.0, ROOM_UNITS / 2.0, ROOM_UNITS - DISTANCE),
        .centre = {surface->width / 2.0, surface->height / 2.0},
        .focal = surface->width * DISTANCE / ROOM_UNITS,
    };
    room_draw(surface, &camera, &picture);
}
