/* The bank of the game's sprites: a .csp file with a block for each ArtSheet. In a block, each
 * sprite is its width and height as u16, and then its indices. */
#pragma once

#include "engine/base/reader.h"
#include "engine/pack/pack_error.h"
#include "engine/room/art/art.h"

/* A bank of this ending, beside a file of rooms, replaces the sprites. */
#define ART_FILE_ENDING ".csp"

enum { ART_CONTENT_MAX = 4 * 1024 * 1024 }; /* holds every sprite at its largest */

/* The next sprite of a block's content, which it borrows. Its pixels are NULL if it is cut short.
 */
Bitmap art_file_next_sprite(Reader *content);

/* Unpacks into `content`, which has ART_CONTENT_MAX bytes and which the art borrows. On failure the
 * art is left as it was. */
bool art_file_read(const uint8_t *data, size_t size, Art *art, uint8_t *content, PackError *error);
