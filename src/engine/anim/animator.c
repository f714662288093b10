#include "engine/anim/animator.h"

#include <string.h>

#include "engine/sprite/attributes.h"

enum { FLASH_TICKS = 16 };

static size_t area_of(Surface surface)
{
    return (size_t)surface.width * (size_t)surface.height;
}

static Surface attributes_of(const Animation *animation)
{
    if (!animation->attributes)
        return (Surface){0};
    return (Surface){NULL, zx_cells(animation->backdrop.width),
                     zx_cells(animation->backdrop.height)};
}

size_t animator_size(const Animation *animation)
{
    return 2 * (area_of(animation->backdrop) + area_of(attributes_of(animation)));
}

static ScreenLayer layer_start(Surface size, const uint8_t *backdrop, uint8_t *memory)
{
    memcpy(memory, backdrop, area_of(size));
    return (ScreenLayer){{memory, size.width, size.height}, memory + area_of(size)};
}

Animator animator_start(const Animation *animation, uint8_t *memory)
{
    const Surface backdrop = animation->backdrop;
    Animator animator = {animation, layer_start(backdrop, backdrop.pixels, memory)};
    if (animation->attributes)
        animator.attributes = layer_start(attributes_of(animation), animation->attributes,
                                          memory + 2 * area_of(backdrop));
    animator_show(&animator, 0);
    return animator;
}

static void save(ScreenLayer *layer, Rect area)
{
    const Rect hidden = layer->hidden = surface_clip(&layer->shown, area);
    for (int y = 0; y < hidden.height; y++)
        memcpy(layer->saved + (ptrdiff_t)y * hidden.width,
               surface_row(&layer->shown, hidden.y + y) + hidden.x, (size_t)hidden.width);
}

static void restore(ScreenLayer *layer)
{
    const Rect hidden = layer->hidden;
    for (int y = 0; y < hidden.height; y++)
        memcpy(surface_row(&layer->shown, hidden.y + y) + hidden.x,
               layer->saved + (ptrdiff_t)y * hidden.width, (size_t)hidden.width);
    layer->hidden = (Rect){0};
}

static void turn_band(Surface *screen, const Surface *backdrop, Band band, int64_t tick)
{
    const size_t offset = (size_t)band_offset(band, tick, screen->width);
    const size_t rest = (size_t)screen->width - offset;
    for (int y = band.top; y < band.top + band.height; y++) {
        memcpy(surface_row(screen, y), surface_row(backdrop, y) + offset, rest);
        memcpy(surface_row(screen, y) + rest, surface_row(backdrop, y), offset);
    }
}

void animator_show(Animator *animator, int64_t tick)
{
    const Animation *animation = animator->animation;
    const Pose pose = animation_pose(animation, tick);
    const Step *step = &animation->steps[pose.step];
    const Sprite *frame = animation->frames[step->frame];
    const Rect bounds = sprite_bounds(frame, pose.place, step->flipped);

    restore(&animator->pixels);
    restore(&animator->attributes);
    for (int band = 0; band < animation->band_count; band++)
        turn_band(&animator->pixels.shown, &animation->backdrop, animation->bands[band], tick);
    save(&animator->pixels, bounds);
    sprite_draw(&animator->pixels.shown, frame, pose.place, step->flipped);
    if (animation->attributes && frame->attributes) {
        save(&animator->attributes, attributes_reach(bounds));
        attributes_draw(&animator->attributes.shown, frame, pose.place, step->flipped);
    }
    animator->tick = tick;
}

void animator_picture(const Animator *animator, Surface *picture)
{
    memcpy(picture->pixels, animator->pixels.shown.pixels, area_of(*picture));
    if (animator->animation->attributes)
        attributes_apply(picture, animator->attributes.shown.pixels,
                         animator->tick / FLASH_TICKS % 2);
}
