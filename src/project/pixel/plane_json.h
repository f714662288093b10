/* A plane in the project file: a list with a text for each row, so that a changed pixel changes
 * one line. A row of low indices has a character for each pixel, and shows its picture in a diff:
 * "." for 0, then 1-9, a-z and A-Z. Any other row is ":" and its bytes in Base64. */
#pragma once

#include "project/json/fields.h"
#include "project/pixel/plane.h"

json_object *json_from_plane(const Plane *plane);

/* A fault is recorded against `key`, and gives NULL. No byte may be above `highest`. */
Plane *fields_plane(Fields *fields, const char *key, json_object *rows, int width, int height,
                    uint8_t highest);
