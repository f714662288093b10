/* Walks the outer brackets of a JSON text and has json-c parse one value at a time, so that a large
 * file never stands in memory as one tree. Errors name the line. */
#pragma once

#include "project/json/fields.h"

enum { JSON_DEPTH_MAX = 32 };

typedef struct {
    const char *text;
    size_t length;
    size_t offset;
    json_tokener *tokener;
} JsonCursor;

/* Borrows `bytes`. */
bool json_cursor_open(JsonCursor *cursor, GBytes *bytes, GError **error);
void json_cursor_close(JsonCursor *cursor);

/* Of the next thing that is not space. */
size_t json_cursor_offset(JsonCursor *cursor);
int json_cursor_line(const JsonCursor *cursor, size_t offset);

/* Steps over that bracket or comma, if it comes next. */
bool json_cursor_take(JsonCursor *cursor, char mark);
bool json_cursor_expect(JsonCursor *cursor, char mark, GError **error);
bool json_cursor_expect_end(JsonCursor *cursor, GError **error);

/* The caller owns the value, which is NULL for JSON's null. */
bool json_cursor_value(JsonCursor *cursor, json_object **value, GError **error);

/* Reads a key and its colon. */
char *json_cursor_key(JsonCursor *cursor, GError **error);
