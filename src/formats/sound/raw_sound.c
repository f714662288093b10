/* What a Sound Blaster is fed: the bytes of a VOC file's one block, without its headers. */
#include <glib/gi18n.h>

#include "formats/listing.h"
#include "formats/sound/sound_formats.h"
#include "project/sound/mastering.h"

static bool write_raw(Export *export, GError **error)
{
    g_autoptr(Asset) asset = export_sound(export, error);
    if (!asset)
        return false;
    const Sound sound = sound_heard((const SoundAsset *)asset);
    Listing *listing = listing_new(export);
    listing_constant(listing, "rate", sound.rate);
    listing_constant(listing, "encoding", (int)sound.encoding);
    listing_constant(listing, "size", (int)sound.size);
    listing_block(listing, "samples");
    listing_bytes(listing, sound.bytes, sound.size);
    export_put(export, listing_finish(listing));
    return true;
}

const Format raw_sound_format = {
    .id = "raw-sound",
    .name = N_("Sound Blaster samples without headers"),
    .endings = listing_endings,
    .needs_id = true,
    .kinds = KIND_BIT(ASSET_SOUND),
    .write = write_raw,
    .export_options = OPTIONS(QUALITY_OPTIONS),
};
