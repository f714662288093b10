/* The Atari ST's screen memory and colour registers, which its picture files hold as they are. */
#pragma once

#include "formats/picture/picture.h"

typedef enum { ST_LOW, ST_MEDIUM, ST_HIGH, ST_RESOLUTION_COUNT } StResolution;

enum {
    ST_SCREEN_BYTES = 32000,
    ST_COLOURS = 16,
    ST_PLANES = 4,
    ST_GROUP = 16, /* the pixels that a word of each plane makes */
};

typedef struct {
    int width, height, planes;
} StMode;

StMode st_mode(StResolution resolution);

/* Reads sixteen words, which also say whether the picture is the ST's, the STE's or neither's. */
void st_read_palette(Reader *file, StResolution resolution, Picture *picture);

/* For the STE only if the colours are just its own. False if any had to be changed. */
bool st_write_palette(GByteArray *out, const Picture *picture);

/* A row: for each group of pixels, a word of each plane. Pixels past `width` are zero. */
void st_read_row(Reader *file, int planes, int width, uint8_t *pixels);
void st_write_row(GByteArray *out, int planes, int width, const uint8_t *pixels);
