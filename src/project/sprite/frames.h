/* A sprite's list of frames, and changes to a frame as a whole. */
#pragma once

#include "project/pixel/reshape.h"
#include "project/sprite/sprite_asset.h"

/* Puts a sprite of one blank, see-through frame in the project. Unless it is the Spectrum's, it has
 * the project's first palette for that machine, or a new one; if it is, its mask is an outline.
 * The size is within the limits. */
AssetId project_add_sprite(Project *project, const char *name, Target target, int width,
                           int height);

/* Fails if the sprite has grown past a limit. Like every failure here and in layers.h, that leaves
 * a sprite that is fit only to be thrown away. */
bool sprite_check_limits(const SpriteAsset *sprite, GError **error);

/* Both put the new frame after that one. An empty one has its size, anchor and attributes. */
bool sprite_duplicate_frame(SpriteAsset *sprite, int position, GError **error);
bool sprite_add_empty_frame(SpriteAsset *sprite, int position, GError **error);

void sprite_move_frame(SpriteAsset *sprite, int from, int to);
bool sprite_delete_frame(SpriteAsset *sprite, int position, GError **error);

/* Every layer, a painted mask and the attributes go together. Cropping and scaling take the anchor
 * along, so that the figure stays where it was drawn. A new size is within PLANE_MAX_SIDE. */
void frame_reshape(const SpriteAsset *sprite, Frame *frame, Reshape reshape);

/* The same for every frame. Past a limit, it fails at once. */
bool sprite_reshape(SpriteAsset *sprite, Reshape reshape, GError **error);

/* The least rectangle that holds the pixels of every layer and the mask. It starts at a cell if the
 * frame has attributes. It is empty for an empty frame. */
Rect frame_extent(const SpriteAsset *sprite, const Frame *frame);

/* Crops every frame to what any of them needs. */
bool sprite_trim(SpriteAsset *sprite, GError **error);

/* Gives the Spectrum frames that lack attributes plain ones, or takes all attributes away. */
void sprite_set_attributes(SpriteAsset *sprite, bool has_attributes);
