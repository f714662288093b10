/* The formats that hold rooms. */
#pragma once

#include "formats/format.h"
#include "project/room/room_asset.h"

extern const Format rooms_format;
extern const Format room_text_format;
extern const Format vox_format;

/* For the formats that are made of blocks. */
extern const Option option_compress;
void put_block(GByteArray *out, const GByteArray *content, bool compress);

/* A room as .room text, which is also what the clipboard carries. */
GBytes *room_to_text(const RoomAsset *asset);

/* An error names the line. */
RoomAsset *room_from_text(GBytes *text, GError **error);
