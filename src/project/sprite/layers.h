/* A sprite's layers, which all its frames have alike. */
#pragma once

#include "project/sprite/sprite_asset.h"

/* Puts an empty layer above that one. */
bool sprite_add_layer(SpriteAsset *sprite, int position, GError **error);
bool sprite_delete_layer(SpriteAsset *sprite, int position, GError **error);
void sprite_swap_layers(SpriteAsset *sprite, int first, int second);
void sprite_rename_layer(SpriteAsset *sprite, int position, const char *name);

/* Lays a layer on the one below it, and removes it. Neither may be hidden or locked. */
bool sprite_merge_layer_down(SpriteAsset *sprite, int position, GError **error);

/* The upper layers stay see-through where they were. */
void sprite_set_transparent(SpriteAsset *sprite, int transparent);
