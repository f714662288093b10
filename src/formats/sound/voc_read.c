/* A VOC file is a little program for the sound card. This plays it into one recording. */
#include <glib/gi18n.h>

#include "formats/bytes.h"
#include "formats/sound/voc.h"

enum { CODEC_PCM_16 = 4, REPEAT_FOR_EVER = 0xFFFF, SOX_SHORTFALL = 8 };

/* How a block's samples are kept. The codecs below CODEC_PCM_16 are the SoundEncodings. */
typedef struct {
    int rate, channels, codec;
} Coding;

typedef struct {
    Recording recording; /* like the first samples; its own come from `out` at the end */
    GByteArray *out;
    Coding extended; /* for the next VOC_SOUND, if it has channels */
    SoundDecoder decoder;
    int parts;          /* sounds, silences and repeats */
    size_t repeat_from; /* within `out` */
    int repeats;
    bool is_endless;
} Player;

static Coding read_coding(VocBlock type, Reader *block)
{
    Coding coding = {.channels = 1};
    if (type == VOC_SOUND) {
        coding.rate = voc_rate(reader_u8(block));
        coding.codec = reader_u8(block);
    } else if (type == VOC_EXTENDED) {
        const int period = 0x10000 - reader_u16le(block);
        coding.codec = reader_u8(block);
        coding.channels += reader_u8(block);
        coding.rate = 256 * G_USEC_PER_SEC / period / coding.channels;
    } else {
        const uint32_t rate = reader_u32le(block);
        coding.rate = (int)MIN(rate, G_MAXINT);
        reader_u8(block);
        coding.channels = reader_u8(block);
        coding.codec = reader_u16le(block);
        reader_bytes(block, 4);
    }
    return coding;
}

/* Room for `size` more bytes, within the limits. */
static uint8_t *grow(Player *player, uint64_t size, GError **error)
{
    const size_t frame = recording_frame_size(&player->recording);
    const uint64_t length = (player->out->len + size) / frame;
    return recording_can_hold(&player->recording, MAX(length, 1), error)
               ? put_space(player->out, (size_t)size)
               : NULL;
}

static bool begin_sound(Player *player, Coding coding, GError **error)
{
    const Recording next = {coding.rate, coding.channels,
                            coding.codec == CODEC_PCM_16 ? DEPTH_16 : DEPTH_8};
    const Recording *first = &player->recording;
    const SoundEncoding encoding = (SoundEncoding)(coding.codec % CODEC_PCM_16);
    if (coding.codec > CODEC_PCM_16)
        return fail(error, _("codec %d is neither PCM nor Creative’s 8-bit ADPCM"), coding.codec);
    if (encoding != SOUND_PCM && coding.channels != 1)
        return fail(error, _("ADPCM has only one channel"));
    if (!recording_can_hold(&next, 1, error))
        return false;
    if (first->channels && (next.rate != first->rate || next.channels != first->channels ||
                            next.depth != first->depth)) {
        g_autofree char *before = recording_describe(first);
        g_autofree char *after = recording_describe(&next);
        return fail(error, _("the sound changes from %s to %s"), before, after);
    }
    player->recording = next;
    player->decoder = (SoundDecoder){{encoding}};
    return true;
}

static bool add_samples(Player *player, Reader *block, GError **error)
{
    SoundDecoder *decoder = &player->decoder;
    const size_t size = reader_left(block);
    /* Only a sound's first byte is a plain sample, so a block that goes on with one is decoded as
     * if the byte before it, of its header, were that and had been read. */
    decoder->offset = MIN(decoder->offset, 1);
    decoder->sound.bytes = reader_bytes(block, size) - decoder->offset;
    decoder->sound.size = size + decoder->offset;
    uint8_t *samples = grow(player, sound_length(&decoder->sound) - decoder->offset, error);
    while (samples && sound_next_sample(decoder, samples))
        samples++;
    return samples != NULL;
}

static bool add_silence(Player *player, Reader *block, GError **error)
{
    const Recording *recording = &player->recording;
    const uint64_t length = reader_u16le(block) + 1U;
    const uint64_t rate = (uint64_t)voc_rate(reader_u8(block));
    const size_t size =
        (length * (uint64_t)recording->rate + rate / 2) / rate * recording_frame_size(recording);
    uint8_t *samples = grow(player, size, error);
    if (samples && recording->depth == DEPTH_8)
        memset(samples, SOUND_SILENCE, size);
    return samples != NULL;
}

static bool end_repeat(Player *player, GError **error)
{
    const size_t size = player->out->len - player->repeat_from;
    const size_t repeats = (size_t)player->repeats;
    player->repeats = 0;
    if (repeats == REPEAT_FOR_EVER) {
        player->is_endless = true;
        return true;
    }
    uint8_t *copies = grow(player, (uint64_t)size * repeats, error);
    for (size_t copy = 0; copies && size > 0 && copy < repeats; copy++)
        memcpy(copies + copy * size, copies - size, size);
    return copies != NULL;
}

/* Markers, texts and types that nobody knows are skipped. */
static bool play_block(Player *player, VocBlock type, Reader *block, GError **error)
{
    player->parts +=
        type == VOC_SOUND || type == VOC_NEW_SOUND || type == VOC_SILENCE || type == VOC_REPEAT;
    switch (type) {
    case VOC_SOUND:
    case VOC_NEW_SOUND: {
        const Coding own = read_coding(type, block);
        const Coding coding =
            type == VOC_SOUND && player->extended.channels ? player->extended : own;
        player->extended = (Coding){0};
        return block->overrun ||
               (begin_sound(player, coding, error) && add_samples(player, block, error));
    }
    case VOC_EXTENDED:
        player->extended = read_coding(type, block);
        return true;
    case VOC_MORE:
        return add_samples(player, block, error);
    case VOC_SILENCE:
        return add_silence(player, block, error);
    case VOC_REPEAT:
        player->repeats = reader_u16le(block);
        player->repeat_from = player->out->len;
        return true;
    case VOC_END_REPEAT:
        return end_repeat(player, error);
    default:
        return true;
    }
}

/* The last block, VOC_END, may be missing. */
static VocBlock next_block(Reader *file, int version, Reader *block)
{
    const VocBlock type = reader_left(file) ? reader_u8(file) : VOC_END;
    if (type == VOC_END)
        return type;
    size_t size = reader_u16le(file);
    size |= (size_t)reader_u8(file) << 16;
    /* SoX writes the new block under the old version, and leaves 8 bytes out of its size. */
    if (type == VOC_NEW_SOUND && version == VOC_VERSION_OLD &&
        reader_left(file) == size + SOX_SHORTFALL + 1)
        size += SOX_SHORTFALL;
    *block = reader_part(file, size);
    return type;
}

/* Silence may come first, and has to be like the samples after it. */
static bool prepare(Player *player, Reader file, int version, GError **error)
{
    Reader block = {0};
    for (VocBlock type; !file.overrun && (type = next_block(&file, version, &block)) != VOC_END;) {
        if (type != VOC_SOUND && type != VOC_EXTENDED && type != VOC_NEW_SOUND)
            continue;
        const Coding coding = read_coding(type, &block);
        if (!block.overrun)
            return begin_sound(player, coding, error);
    }
    return fail(error, file.overrun ? _("the file is cut short") : _("there are no samples"));
}

static bool play(Player *player, GBytes *bytes, GError **error)
{
    Reader file = reader_of(bytes);
    if (!reader_take(&file, VOC_SIGNATURE))
        return fail(error, _("it does not begin as a Creative Voice file does"));
    const size_t start = reader_u16le(&file);
    const int version = reader_u16le(&file);
    reader_bytes(&file, MAX(start, VOC_HEADER_SIZE) - file.offset);
    if (!prepare(player, file, version, error))
        return false;

    Reader block = {0};
    size_t offset = file.offset;
    for (VocBlock type; (type = next_block(&file, version, &block)) != VOC_END;) {
        if (!block.overrun && !play_block(player, type, &block, error))
            return fail_in(error, _("the block at byte %zu"), offset);
        if (block.overrun)
            return fail(error, _("the block at byte %zu is cut short"), offset);
        offset = file.offset;
    }
    return true;
}

bool voc_read(Import *import, GError **error)
{
    g_autoptr(GByteArray) out = g_byte_array_sized_new(1);
    Player player = {.out = out};
    if (!play(&player, import->bytes, error))
        return false;
    if (player.is_endless)
        import_note(import, _("a part that repeats for ever was taken once"));
    g_auto(Recording) recording = player.recording;
    const size_t frame = recording_frame_size(&recording);
    if (out->len < frame)
        return fail(error, _("there are no samples"));
    g_byte_array_set_size(out, (guint)(out->len / frame * frame));
    recording.samples = g_byte_array_free_to_bytes(g_steal_pointer(&out));
    /* ADPCM could not follow the jumps between parts. */
    return import_sound(import, &recording,
                        player.parts > 1 ? SOUND_PCM : player.decoder.sound.encoding, error);
}
