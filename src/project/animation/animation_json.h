/* An animation's part of the project file. */
#pragma once

#include "project/animation/animation_asset.h"

void animation_write_json(const Asset *asset, json_object *object);
void animation_read_json(Asset *asset, Fields *fields);
