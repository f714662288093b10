#include "project/animation/onion.h"

typedef enum { GHOST_NONE, GHOST_EARLIEST, GHOST_EARLIER, GHOST_LATER, GHOST_LATEST } Ghost;

static const Palette ghost_colours = {{
    [GHOST_EARLIEST] = {255, 130, 150},
    [GHOST_EARLIER] = {230, 0, 40},
    [GHOST_LATER] = {0, 70, 255},
    [GHOST_LATEST] = {110, 170, 255},
}};

/* On the Spectrum the shape is in the ink, and the mask is a halo around it. */
static void draw_ghost(Surface *surface, const Reel *reel, Step step, Point at, Ghost ghost)
{
    const Sprite *frame = reel->animation.frames[step.frame];
    const size_t size = (size_t)frame->width * (size_t)frame->height;
    const bool is_ink_only = reel->sprite->target == TARGET_ZX && ghost != GHOST_NONE;
    g_autofree uint8_t *pixels = g_malloc(size);
    g_autofree uint8_t *mask = g_malloc(size);
    for (size_t index = 0; index < size; index++) {
        const bool shows =
            frame->pixels[index] || (frame->mask[index] == MASK_COVER && !is_ink_only);
        pixels[index] = shows ? (uint8_t)ghost : 0;
        mask[index] = shows ? MASK_COVER : MASK_KEEP;
    }
    sprite_draw(surface, &(Sprite){frame->width, frame->height, frame->anchor, pixels, mask}, at,
                step.flipped);
}

static int ground_speed(const Animation *animation, Pose pose)
{
    const Step step = animation->steps[pose.step];
    const Rect figure = sprite_bounds(animation->frames[step.frame], pose.place, step.flipped);
    const int row = figure.y + figure.height - 1;
    for (int position = 0; position < animation->band_count; position++) {
        const Band band = animation->bands[position];
        if (row >= band.top && row < band.top + band.height)
            return band.speed;
    }
    return 0;
}

/* The step so many after the pose's, or before it. */
static void draw_neighbour(Surface *surface, const Reel *reel, Pose pose, int distance, Ghost ghost)
{
    const Animation *animation = &reel->animation;
    const int count = animation->step_count;
    if (!animation->loops && (pose.step + distance < 0 || pose.step + distance >= count))
        return;
    const int way = distance < 0 ? -1 : 1;
    const int speed = ground_speed(animation, pose);
    int ticks = 0;
    for (int left = abs(distance); left > 0; left--) {
        const int next = (pose.step + way + count) % count;
        const Step earlier = animation->steps[way < 0 ? next : pose.step];
        const Step later = animation->steps[way < 0 ? pose.step : next];
        ticks += way * earlier.ticks;
        pose = (Pose){next, {pose.place.x + way * later.move.x, pose.place.y + way * later.move.y}};
    }
    pose.place.x += ticks * speed / BAND_SPEED_UNIT;
    draw_ghost(surface, reel, animation->steps[pose.step], pose.place, ghost);
}

Rendering *reel_render_onion_skin(const Reel *reel, int64_t tick, int reach)
{
    const Animation *animation = &reel->animation;
    Rendering *skin =
        rendering_new(animation->backdrop.width, animation->backdrop.height, &ghost_colours);
    skin->transparent = GHOST_NONE;
    surface_clear(&skin->surface, GHOST_NONE);
    const Pose pose = animation_pose(animation, tick);
    for (int distance = reach; distance > 0; distance--) {
        const bool is_next = distance == 1;
        draw_neighbour(&skin->surface, reel, pose, distance, is_next ? GHOST_LATER : GHOST_LATEST);
        draw_neighbour(&skin->surface, reel, pose, -distance,
                       is_next ? GHOST_EARLIER : GHOST_EARLIEST);
    }
    draw_neighbour(&skin->surface, reel, pose, 0, GHOST_NONE);
    return skin;
}
