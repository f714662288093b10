/* A sprite in the project file. */
#pragma once

#include "project/sprite/sprite_asset.h"

/* In MaskMode's order, and then NULL. */
extern const char *const mask_mode_ids[];

void sprite_write_json(const Asset *asset, json_object *object);
void sprite_read_json(Asset *asset, Fields *fields);
