/* What the machines' data formats share: frames back to back, with nothing to say their size. */
#pragma once

#include "formats/listing.h"
#include "formats/sprite/sprite_import.h"

/* The size that the user gave. It fails without one, and for source code, which we do not read. */
bool raw_frame_size(const Import *import, Point *size, GError **error);

typedef size_t RawMeasure(const Import *import, Point size);
typedef void RawReader(const Import *import, Reader *file, PictureFrame *frame);

/* For frames that all take as many bytes as `measure` says. */
bool raw_decode(const Import *import, Picture *picture, RawMeasure *measure, RawReader *read,
                GError **error);

/* With constants for the frames' number and sizes, and with the block "data" open. */
Listing *raw_listing_new(Export *export, const Picture *picture);

/* Before each frame's data. */
void raw_listing_mark(Listing *listing, int position);
