/* Text as people type it, and numbers in it. Nothing here depends on the locale. */
#pragma once

#include "project/error.h"

/* The UTF-8 text within `bytes`, past any byte order mark. It is not terminated. */
const char *text_in_bytes(GBytes *bytes, size_t *length, GError **error);

/* A terminated copy in which every line ending is a line feed. */
char *text_with_line_feeds(const char *text, size_t length);

/* The text's lines, stripped of the space around them. Blank ones stay, to keep the count. */
GStrv text_lines(GBytes *bytes, GError **error);

/* The runs between any of `separators`. */
GStrv text_words(const char *text, const char *separators);

bool text_to_int(const char *text, int low, int high, int *value, GError **error);

/* Short text that text_to_float() turns into the same bits: "0.9", or "=7FC00001" for a NaN. */
char *text_from_float(float value);
bool text_to_float(const char *text, float *value, GError **error);

/* Reads the escape for bytes that have no other spelling: "=" and exactly so many hex digits. */
bool text_to_raw(const char *text, size_t digits, guint32 *value);
