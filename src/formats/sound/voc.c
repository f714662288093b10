#include "formats/sound/voc.h"

#include <glib/gi18n.h>

#include "formats/bytes.h"
#include "project/sound/mastering.h"

_Static_assert(PCM_RATE_MAX * 60 * RECORDING_MINUTES_MAX < 15 << 20, "a sound fits in one block");

static bool recognise(GBytes *bytes)
{
    return bytes_begin_with(bytes, VOC_SIGNATURE);
}

static void put_header(GByteArray *out, int version, VocBlock type, size_t size)
{
    put_bytes(out, VOC_SIGNATURE, strlen(VOC_SIGNATURE));
    put_u16le(out, VOC_HEADER_SIZE);
    put_u16le(out, version);
    put_u16le(out, ~version + 0x1234);
    put_u32le(out, (int64_t)size << 8 | type);
}

/* Every player knows the old block, but only the new one can hold any rate. */
static void put_headers(GByteArray *out, const Sound *sound)
{
    const uint8_t time_constant = (uint8_t)(256 - G_USEC_PER_SEC / sound->rate);
    if (voc_rate(time_constant) == sound->rate) {
        put_header(out, VOC_VERSION_OLD, VOC_SOUND, 2 + sound->size);
        put_u8(out, time_constant);
        put_u8(out, (int)sound->encoding);
        return;
    }
    const AdpcmKind *adpcm = sound_adpcm_kind(sound->encoding);
    put_header(out, VOC_VERSION_NEW, VOC_NEW_SOUND, 12 + sound->size);
    put_u32le(out, sound->rate);
    put_u8(out, adpcm ? adpcm->bits[0] : 8);
    put_u8(out, 1);
    put_u16le(out, (int)sound->encoding);
    put_space(out, 4);
}

static bool write_voc(Export *export, GError **error)
{
    g_autoptr(Asset) asset = export_sound(export, error);
    if (!asset)
        return false;
    const Sound sound = sound_heard((const SoundAsset *)asset);
    GByteArray *out = g_byte_array_new();
    put_headers(out, &sound);
    put_bytes(out, sound.bytes, sound.size);
    put_u8(out, VOC_END);
    export_put(export, g_byte_array_free_to_bytes(out));
    return true;
}

const Format voc_format = {
    .id = "voc",
    .name = N_("Creative Voice"),
    .endings = ENDINGS(".voc"),
    .recognise = recognise,
    .read = voc_read,
    .import_options = SOUND_IMPORT_OPTIONS,
    .kinds = KIND_BIT(ASSET_SOUND),
    .write = write_voc,
    .export_options = OPTIONS(QUALITY_OPTIONS),
};
