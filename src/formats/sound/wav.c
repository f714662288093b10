/* WAV, FLAC and Ogg, which libsndfile reads. */
#include <glib/gi18n.h>
#include <sndfile.h>

#include "formats/bytes.h"
#include "formats/sound/sound_formats.h"
#include "project/sound/mastering.h"

enum { FRAMES_AT_ONCE = 1024, WAV_PCM = 1, WAV_FLOAT = 3 };

/* What a program that writes to a pipe puts for a size that it cannot know yet, at the least. */
enum { WAV_SIZE_UNKNOWN = 0x7FFF0000 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SNDFILE, sf_close)

static sf_count_t memory_size(void *data)
{
    return (sf_count_t)((const Reader *)data)->size;
}

static sf_count_t memory_tell(void *data)
{
    return (sf_count_t)((const Reader *)data)->offset;
}

static sf_count_t memory_seek(sf_count_t offset, int whence, void *data)
{
    const sf_count_t size = memory_size(data);
    const sf_count_t base = whence == SEEK_END ? size : whence == SEEK_CUR ? memory_tell(data) : 0;
    ((Reader *)data)->offset = (size_t)(base + CLAMP(offset, -base, size - base));
    return memory_tell(data);
}

static sf_count_t memory_read(void *out, sf_count_t wanted, void *data)
{
    const size_t count = MIN((size_t)wanted, reader_left(data));
    memcpy(out, reader_bytes(data, count), count);
    return (sf_count_t)count;
}

/* What is compressed with loss has no depth of its own. */
static Depth depth_of(const SF_INFO *info)
{
    switch (info->format & SF_FORMAT_SUBMASK) {
    case SF_FORMAT_PCM_S8:
    case SF_FORMAT_PCM_U8:
        return DEPTH_8;
    case SF_FORMAT_PCM_24:
        return DEPTH_24;
    case SF_FORMAT_PCM_32:
        return DEPTH_32;
    case SF_FORMAT_FLOAT:
    case SF_FORMAT_DOUBLE:
        return DEPTH_FLOAT;
    default:
        return DEPTH_16;
    }
}

/* libsndfile takes what there is of a WAV file, without a word. */
static bool is_wav_cut_short(GBytes *bytes)
{
    Reader file = reader_of(bytes);
    if (!reader_take(&file, "RIFF") || !reader_bytes(&file, 8))
        return false;
    while (!file.overrun && !reader_take(&file, "data")) {
        reader_bytes(&file, 4);
        const size_t size = reader_u32le(&file);
        reader_bytes(&file, size + size % 2);
    }
    const uint32_t size = reader_u32le(&file);
    return size > reader_left(&file) && size < WAV_SIZE_UNKNOWN;
}

/* True if the file's samples are laid out as a Recording's. */
static bool is_plain(const SF_INFO *info)
{
    const int type = info->format & ~SF_FORMAT_SUBMASK;
    const int codec = info->format & SF_FORMAT_SUBMASK;
    return (type == SF_FORMAT_WAV || type == SF_FORMAT_WAVEX) && codec >= SF_FORMAT_PCM_16 &&
           codec <= SF_FORMAT_FLOAT;
}

static void copy_samples(SNDFILE *file, sf_count_t length, Recording *recording)
{
    const sf_count_t size = length * (sf_count_t)recording_frame_size(recording);
    void *bytes = g_malloc((size_t)size);
    recording->samples = g_bytes_new_take(bytes, (size_t)sf_read_raw(file, bytes, size));
}

static bool decode_samples(SNDFILE *file, Recording *recording, GError **error)
{
    g_autoptr(GByteArray) out = g_byte_array_new();
    double values[FRAMES_AT_ONCE * RECORDING_CHANNELS_MAX];
    const size_t frame = recording_frame_size(recording);
    for (size_t count; (count = (size_t)sf_readf_double(file, values, FRAMES_AT_ONCE)) > 0;) {
        if (!recording_can_hold(recording, out->len / frame + count, error))
            return false;
        samples_store(recording->depth, values, count * (size_t)recording->channels,
                      put_space(out, count * frame));
    }
    recording->samples = g_byte_array_free_to_bytes(g_steal_pointer(&out));
    return true;
}

static bool read_file(Import *import, GError **error)
{
    SF_VIRTUAL_IO io = {memory_size, memory_seek, memory_read, .tell = memory_tell};
    Reader reader = reader_of(import->bytes);
    SF_INFO info = {0};
    g_autoptr(SNDFILE) file = sf_open_virtual(&io, SFM_READ, &info, &reader);
    if (!file)
        return fail(error, _("it cannot be read as a sound: %s"), sf_strerror(NULL));

    /* A FLAC stream need not say how long it is; Ogg says so on its last page. */
    const bool is_open_ended =
        info.frames == SF_COUNT_MAX && (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_FLAC;
    if (is_wav_cut_short(import->bytes) || (info.frames == SF_COUNT_MAX && !is_open_ended))
        return fail(error, _("the file is cut short"));
    const sf_count_t least = is_open_ended ? 1 : info.frames;
    g_auto(Recording) recording = {info.samplerate, info.channels, depth_of(&info)};
    if (!recording_can_hold(&recording, (uint64_t)least, error))
        return false;
    if (is_plain(&info))
        copy_samples(file, info.frames, &recording);
    else if (!decode_samples(file, &recording, error))
        return false;
    if (recording_length(&recording) < least)
        return fail(error, _("the file is cut short or damaged"));
    return import_sound(import, &recording, SOUND_PCM, error);
}

/* The plain header of 44 bytes, which is all that many a game's loader expects. */
static GBytes *wav_bytes(const Recording *recording)
{
    size_t size = 0;
    const void *samples = g_bytes_get_data(recording->samples, &size);
    const int frame = (int)recording_frame_size(recording);
    GByteArray *out = g_byte_array_new();
    put_bytes(out, "RIFF", 4);
    put_u32le(out, 36 + (int64_t)size);
    put_bytes(out, "WAVEfmt ", 8);
    put_u32le(out, 16);
    put_u16le(out, recording->depth == DEPTH_FLOAT ? WAV_FLOAT : WAV_PCM);
    put_u16le(out, recording->channels);
    put_u32le(out, recording->rate);
    put_u32le(out, (int64_t)recording->rate * frame);
    put_u16le(out, frame);
    put_u16le(out, 8 * (int)depth_size(recording->depth));
    put_bytes(out, "data", 4);
    put_u32le(out, (int64_t)size);
    put_bytes(out, samples, size);
    return g_byte_array_free_to_bytes(out);
}

static bool write_wav(Export *export, GError **error)
{
    g_autoptr(Asset) asset = export_sound(export, error);
    if (!asset)
        return false;
    const SoundAsset *sound = (const SoundAsset *)asset;
    const bool is_for_game = sound_has_target(export->settings) ||
                             option_is_given(&option_encoding, export->settings) ||
                             option_is_given(&option_rate, export->settings);
    g_auto(Recording) recording =
        is_for_game ? sound_heard_recording(sound) : sound_edited_recording(sound);
    export_put(export, wav_bytes(&recording));
    return true;
}

static bool recognise_wav(GBytes *bytes)
{
    Reader reader = reader_of(bytes);
    return reader_take(&reader, "RIFF") && reader_bytes(&reader, 4) && reader_take(&reader, "WAVE");
}

static bool recognise_flac(GBytes *bytes)
{
    return bytes_begin_with(bytes, "fLaC");
}

static bool recognise_ogg(GBytes *bytes)
{
    return bytes_begin_with(bytes, "OggS");
}

const Format wav_format = {
    .id = "wav",
    .name = N_("WAV sound"),
    .endings = ENDINGS(".wav"),
    .recognise = recognise_wav,
    .read = read_file,
    .import_options = SOUND_IMPORT_OPTIONS,
    .kinds = KIND_BIT(ASSET_SOUND),
    .write = write_wav,
    .export_options = OPTIONS(&option_target, QUALITY_OPTIONS),
};

const Format flac_format = {
    .id = "flac",
    .name = N_("FLAC sound"),
    .endings = ENDINGS(".flac"),
    .recognise = recognise_flac,
    .read = read_file,
    .import_options = SOUND_IMPORT_OPTIONS,
};

const Format ogg_format = {
    .id = "ogg",
    .name = N_("Ogg Vorbis or Opus sound"),
    .endings = ENDINGS(".ogg", ".oga", ".opus"),
    .recognise = recognise_ogg,
    .read = read_file,
    .import_options = SOUND_IMPORT_OPTIONS,
};
