/* A scene in the project file. */
#pragma once

#include "project/asset.h"

void scene_write_json(const Asset *asset, json_object *object);
void scene_read_json(Asset *asset, Fields *fields);
