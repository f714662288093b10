#include "project/sound/sound_asset.h"

#include <glib/gi18n.h>
#include <math.h>

#include "project/sound/mastering.h"

enum { BYTES_PER_LINE = 3072, CD_RATE = 44100 };

const char *const sound_encoding_ids[] = {"pcm", "adpcm4", "adpcm2.6", "adpcm2", NULL};

static void share(Asset *copy)
{
    SoundAsset *sound = (SoundAsset *)copy;
    g_bytes_ref(sound->source.samples);
    sound->heard = NULL;
}

static void clear(Asset *asset)
{
    SoundAsset *sound = (SoundAsset *)asset;
    recording_clear(&sound->source);
    g_clear_pointer(&sound->heard, g_bytes_unref);
}

static bool equal(const Asset *a, const Asset *b)
{
    const SoundAsset *first = (const SoundAsset *)a;
    const SoundAsset *second = (const SoundAsset *)b;
    const Recording *one = &first->source;
    const Recording *other = &second->source;
    return first->kept.start == second->kept.start && first->kept.end == second->kept.end &&
           first->normalised == second->normalised && first->encoding == second->encoding &&
           first->rate == second->rate && one->rate == other->rate &&
           one->channels == other->channels && one->depth == other->depth &&
           (one->samples == other->samples || g_bytes_equal(one->samples, other->samples));
}

static size_t weigh(const Asset *asset, const Asset *other)
{
    const SoundAsset *sound = (const SoundAsset *)asset;
    const bool shares =
        other && ((const SoundAsset *)other)->source.samples == sound->source.samples;
    const size_t size = g_bytes_get_size(sound->source.samples);
    /* A version that is saved, if only as a draft, keeps its own text of the samples. */
    const size_t base64 = size / 3 * 4;
    return sound_heard_size(sound) + base64 + (shares ? 0 : size);
}

static void write_json(const Asset *asset, json_object *object)
{
    const SoundAsset *sound = (const SoundAsset *)asset;
    json_put_text(object, "encoding", sound_encoding_ids[sound->encoding]);
    json_put_int(object, "rate", sound->rate);
    json_put_int(object, "start", sound->kept.start);
    json_put_int(object, "end", sound->kept.end);
    json_put_flag(object, "normalised", sound->normalised);

    json_object *source = json_put_object(object, "source");
    json_put_int(source, "rate", sound->source.rate);
    json_put_int(source, "channels", sound->source.channels);
    json_put_text(source, "depth", depth_ids[sound->source.depth]);
    json_object *lines = json_put_list(source, "samples");
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(sound->source.samples, &size);
    for (size_t at = 0; at < size; at += BYTES_PER_LINE) {
        g_autofree char *line = g_base64_encode(bytes + at, MIN(BYTES_PER_LINE, size - at));
        json_object_array_add(lines, json_object_new_string(line));
    }
}

static GBytes *read_samples(Fields *fields)
{
    json_object *lines = NULL;
    const size_t count = fields_list(fields, "samples", 1, G_MAXINT, &lines);
    GByteArray *samples = g_byte_array_new();
    for (size_t at = 0; at < count && fields_ok(fields); at++) {
        json_object *line = json_object_array_get_idx(lines, at);
        const size_t length = (size_t)json_object_get_string_len(line);
        size_t size = 0;
        g_autofree uint8_t *bytes =
            length ? g_base64_decode(json_object_get_string(line), &size) : NULL;
        /* GLib skips what is not base64, which shows in the size. */
        if (size == 0 || length != (size + 2) / 3 * 4)
            fields_reject(fields, "samples", _("line %zu: expected base64 in quotes"), at + 1);
        g_byte_array_append(samples, bytes, (guint)size);
    }
    return g_byte_array_free_to_bytes(samples);
}

static void read_source(Recording *source, Fields *outer)
{
    Fields fields = fields_open(fields_value(outer, "source", json_type_object));
    source->rate = fields_int(&fields, "rate", SOUND_RATE_MIN, RECORDING_RATE_MAX);
    source->channels = fields_int(&fields, "channels", 1, RECORDING_CHANNELS_MAX);
    source->depth = (Depth)fields_choice(&fields, "depth", depth_ids);
    source->samples = read_samples(&fields);
    if (fields_ok(&fields)) {
        g_autoptr(GError) error = NULL;
        if (g_bytes_get_size(source->samples) % recording_frame_size(source) != 0)
            fields_reject(&fields, "samples", _("the last frame is not whole"));
        else if (!recording_can_hold(source, (uint64_t)recording_length(source), &error))
            fields_reject(&fields, "samples", "%s", error->message);
    }
    fields_close_into(&fields, outer, "source");
}

static void read_json(Asset *asset, Fields *fields)
{
    SoundAsset *sound = (SoundAsset *)asset;
    sound->encoding = (SoundEncoding)fields_choice(fields, "encoding", sound_encoding_ids);
    sound->rate = fields_int(fields, "rate", SOUND_RATE_MIN, sound_rate_max(sound->encoding));
    sound->normalised = fields_flag(fields, "normalised");
    read_source(&sound->source, fields);
    const int length = fields_ok(fields) ? recording_length(&sound->source) : 1;
    sound->kept.start = fields_int(fields, "start", 0, length - 1);
    sound->kept.end = fields_int(fields, "end", sound->kept.start + 1, length);
}

static char *summarise(const Asset *asset)
{
    const SoundAsset *sound = (const SoundAsset *)asset;
    g_autofree char *size = g_format_size(sound_heard_size(sound));
    return g_strdup_printf(_("%.2f s, %s"), sound_seconds(sound), size);
}

static void describe(const Asset *asset, json_object *facts)
{
    const SoundAsset *sound = (const SoundAsset *)asset;
    json_put_text(facts, "encoding", sound_encoding_ids[sound->encoding]);
    json_put_int(facts, "rate", sound->rate);
    json_put_int(facts, "bytes", (int)sound_heard_size(sound));
    json_put_float(facts, "seconds", (float)sound_seconds(sound));
    json_object *source = json_put_object(facts, "source");
    json_put_int(source, "rate", sound->source.rate);
    json_put_int(source, "channels", sound->source.channels);
    json_put_text(source, "depth", depth_ids[sound->source.depth]);
    json_put_int(source, "frames", recording_length(&sound->source));
}

static int row_of(float value, int height)
{
    return (int)lroundf((1 - CLAMP(value, -1, 1)) / 2 * (float)(height - 1));
}

/* The waveform of what is kept. */
static Rendering *render(const Asset *asset, const Project *project, int width, int height)
{
    enum { PAPER, INK };
    static const Palette colours = {{[PAPER] = {0x14, 0x18, 0x26}, [INK] = {0x62, 0xA0, 0xEA}}};
    const SoundAsset *sound = (const SoundAsset *)asset;
    const float gain = sound_gain(sound);
    g_autofree Peak *peaks = g_new(Peak, (size_t)width);
    recording_peaks(&sound->source, sound->kept, peaks, width);

    Rendering *rendering = rendering_new(width, height, &colours);
    surface_clear(&rendering->surface, PAPER);
    for (int x = 0; x < width; x++) {
        const int top = row_of(peaks[x].high * gain, height);
        const int bottom = row_of(peaks[x].low * gain, height);
        surface_fill(&rendering->surface, (Rect){x, top, 1, bottom - top + 1}, INK);
    }
    return rendering;
}

const AssetClass sound_asset_class = {
    .key = "sounds",
    .name_key = "name",
    .noun = N_("sound"),
    .size = sizeof(SoundAsset),
    .share = share,
    .clear = clear,
    .equal = equal,
    .weigh = weigh,
    .write = write_json,
    .read = read_json,
    .summarise = summarise,
    .describe = describe,
    .render = render,
};

SoundAsset *sound_asset_new(const char *name, const Recording *source)
{
    SoundAsset *sound = asset_new(ASSET_SOUND, name);
    sound->source = *source;
    g_bytes_ref(source->samples);
    sound->kept = (Stretch){0, recording_length(source)};
    sound_set_quality(sound, SOUND_PCM, source->rate);
    return sound;
}

int sound_usable_rate(SoundEncoding encoding, int rate)
{
    const int usual = encoding == SOUND_PCM ? CD_RATE / 2 : CD_RATE / 4;
    return rate <= sound_rate_max(encoding) ? rate : usual;
}

void sound_set_quality(SoundAsset *sound, SoundEncoding encoding, int rate)
{
    sound->encoding = encoding;
    sound->rate = sound_usable_rate(encoding, rate);
}

void sound_set_trim(SoundAsset *sound, Stretch kept)
{
    const int length = recording_length(&sound->source);
    sound->kept.start = CLAMP(kept.start, 0, length - 1);
    sound->kept.end = CLAMP(kept.end, sound->kept.start + 1, length);
}

double sound_seconds(const SoundAsset *sound)
{
    return (double)(sound->kept.end - sound->kept.start) / sound->source.rate;
}

const SoundAsset *project_sound(const Project *project, int position)
{
    return (const SoundAsset *)project_nth(project, ASSET_SOUND, position);
}

const SoundAsset *project_find_sound(const Project *project, AssetId id)
{
    const Asset *asset = project_find(project, id);
    return asset && asset->kind == ASSET_SOUND ? (const SoundAsset *)asset : NULL;
}
