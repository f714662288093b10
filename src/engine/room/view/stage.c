#include "engine/room/view/stage.h"

static Vec3 grid_point(Cell corner)
{
    return vec3_scale(vec3(corner.x, corner.y, corner.z), CELL_UNITS);
}

void stage_init(Stage *stage, const Camera *camera, Painter painter)
{
    stage->camera = camera;
    stage->painter = painter;
    stage->cell_pixels = camera_cell_pixels(camera);
    for (int z = 0; z < GRID_SIDE; z++)
        for (int y = 0; y < GRID_SIDE; y++)
            for (int x = 0; x < GRID_SIDE; x++)
                stage->grid[z][y][x] = camera_project(camera, grid_point(cell_make(x, y, z)));
}

static Vec2 drawn_at(const Stage *stage, Cell corner)
{
    return stage->grid[corner.z][corner.y][corner.x];
}

Facet stage_face(const Stage *stage, Cell cell, Wall face)
{
    const Axis axis = wall_axis(face);
    const Wall across = axis == AXIS_X ? WALL_FAR : WALL_RIGHT;
    const Wall down = axis == AXIS_Y ? WALL_FAR : WALL_BOTTOM;
    const Cell first = wall_sign(face) > 0 ? cell_towards(cell, face) : cell;
    const Cell second = cell_towards(first, across);
    return (Facet){
        .outline = {{
            drawn_at(stage, first),
            drawn_at(stage, second),
            drawn_at(stage, cell_towards(second, down)),
            drawn_at(stage, cell_towards(first, down)),
        }},
        .plane = {grid_point(first), vec3(axis == AXIS_X, axis == AXIS_Y, axis == AXIS_Z)},
    };
}

void stage_line(const Stage *stage, Vec3 from, Vec3 to, LinePen pen)
{
    /* The line is a ribbon, turned to face the eye. */
    const Vec3 along = vec3_sub(to, from);
    const Vec3 to_eye = vec3_sub(stage->camera->eye, from);
    const Vec3 normal =
        vec3_sub(to_eye, vec3_scale(along, vec3_dot(to_eye, along) / vec3_dot(along, along)));
    const double pixels = fmax(1, round(pen.width / CELL_UNITS * stage->cell_pixels));
    Facet facet = {
        .outline = quad_line(camera_project(stage->camera, from), camera_project(stage->camera, to),
                             pixels),
        .plane = {from, vec3_scale(normal, 1 / vec3_length(normal))},
    };
    stage_paint(stage, &facet, pen.index);
}
