/* A sprite: frames of layered pixels with a mask, made for one machine.
 * Versions of a sprite share every plane that an edit has not touched. */
#pragma once

#include "project/palette/palette_asset.h"
#include "project/pixel/plane.h"
#include "project/settings.h"

enum {
    SPRITE_MAX_FRAMES = 4096,
    SPRITE_MAX_LAYERS = 16,
    SPRITE_MAX_PIXELS = PLANE_MAX_SIDE * PLANE_MAX_SIDE, /* in all its layers of all its frames */
    SPRITE_MAX_OUTLINE = 16,
};

/* The bytes of a mask's plane. As on the machines, a set one keeps the background. */
enum { MASK_SOLID, MASK_CLEAR };

typedef enum {
    MASK_FROM_INDEX, /* clear where the transparent index is; with none, solid all over */
    MASK_FROM_SHAPE, /* solid where there is anything but sprite_blank(), and around that */
    MASK_PAINTED,
} MaskMode;

typedef struct {
    MaskMode mode;
    int outline;     /* in pixels, for MASK_FROM_SHAPE */
    bool fill_holes; /* likewise */
} MaskRule;

typedef struct {
    char *name;
    bool hidden; /* from exports too */
    bool locked;
} Layer;

/* From 1. It stays with its frame when the frames are reordered. */
typedef int FrameId;

typedef struct {
    FrameId id;
    int width, height;
    Point anchor;
    const Plane *cels[SPRITE_MAX_LAYERS]; /* one for each layer; only 0 and 1 on the Spectrum */
    const Plane *mask;                    /* if, and only if, the mode is MASK_PAINTED */
    const Plane *attributes;              /* a byte a cell, or NULL; only on the Spectrum */
} Frame;

/* The file that a sprite follows, and how it was imported. All NULL for none. */
typedef struct {
    char *path; /* from the project's folder */
    char *format;
    Settings *settings;
} SpriteLink;

typedef struct {
    Asset asset;
    Target target;
    AssetId palette; /* it may have been deleted; the Spectrum has its own colours, and none */
    int transparent; /* an index, or NO_TRANSPARENT_INDEX; on the Spectrum, 0 or that */
    MaskRule mask;
    Layer layers[SPRITE_MAX_LAYERS]; /* from the bottom up */
    int layer_count;
    Frame *frames;
    int frame_count; /* at least 1, in a project */
    SpriteLink link;
} SpriteAsset;

extern const AssetClass sprite_asset_class;

/* With one layer, no transparent index, MASK_FROM_INDEX, and as yet no frames. */
SpriteAsset *sprite_asset_new(const char *name, Target target, AssetId palette);

/* Whether so many frames of that size and so many layers are within the limits above. */
bool sprite_check_size(int64_t width, int64_t height, int64_t frames, int layers, GError **error);

/* Appends a frame with `pixels`, which it takes, in the bottom layer. If the mode is MASK_PAINTED
 * it gets a clear mask. The frame is lent until the next change of the list. */
Frame *sprite_append_frame(SpriteAsset *sprite, const Plane *pixels);

/* An id that no frame of the sprite has. */
FrameId sprite_new_frame_id(const SpriteAsset *sprite);

/* The frame's position, or -1. */
int sprite_find_frame(const SpriteAsset *sprite, FrameId id);

/* Makes a bytewise copy own its planes, and lets go of them. */
void frame_share(Frame *copy);
void frame_clear(Frame *frame);
bool frame_equal(const Frame *a, const Frame *b);

/* Copies its arguments. A NULL path removes the link. */
void sprite_set_link(SpriteAsset *sprite, const char *path, const char *format,
                     const Settings *settings);

/* The index that the eraser leaves, and through which lower layers show. */
static inline uint8_t sprite_blank(const SpriteAsset *sprite)
{
    return sprite->transparent == NO_TRANSPARENT_INDEX ? 0 : (uint8_t)sprite->transparent;
}

/* False for a plain picture, in which index 0 is a colour like any other. */
static inline bool sprite_has_blank(const SpriteAsset *sprite)
{
    return sprite->transparent != NO_TRANSPARENT_INDEX || sprite->mask.mode != MASK_FROM_INDEX ||
           sprite->layer_count > 1;
}

/* Its palette at its target's depth, and black past the palette's end. If the palette is missing,
 * the target's own. On the Spectrum, the sixteen that attributes choose from. */
Palette sprite_colours(const SpriteAsset *sprite, const Project *project);
int sprite_colour_count(const SpriteAsset *sprite, const Project *project);

/* Both give NULL if there is no such sprite. */
const SpriteAsset *project_sprite(const Project *project, int position);
const SpriteAsset *project_find_sprite(const Project *project, AssetId id);
