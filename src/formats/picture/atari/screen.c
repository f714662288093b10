#include "formats/picture/atari/screen.h"

#include "formats/picture/bits.h"

/* The STE's fourth bit of each channel is its lowest, but stands above the ST's three. */
enum { STE_BITS = 0x888 };

StMode st_mode(StResolution resolution)
{
    static const StMode modes[] = {{320, 200, 4}, {640, 200, 2}, {640, 400, 1}};
    return modes[resolution];
}

static uint8_t channel_from_nibble(Target target, int nibble)
{
    return target_channel(target,
                          target == TARGET_ST ? nibble & 7 : (nibble & 7) << 1 | (nibble >> 3 & 1));
}

static int nibble_from_channel(Target target, uint8_t channel)
{
    const int level = target_level(target, channel);
    return target == TARGET_ST ? level : level >> 1 | (level & 1) << 3;
}

void st_read_palette(Reader *file, StResolution resolution, Picture *picture)
{
    const int count = 1 << st_mode(resolution).planes;
    int words[ST_COLOURS];
    Target target = TARGET_ST;
    for (int index = 0; index < ST_COLOURS; index++) {
        words[index] = reader_u16be(file);
        if (index < count && words[index] & STE_BITS)
            target = TARGET_STE;
    }
    /* The monochrome monitor heeds one bit of one register. */
    if (resolution == ST_HIGH) {
        words[0] = words[0] & 1 ? 0xFFF : 0;
        words[1] = ~words[0] & 0xFFF;
    }
    for (int index = 0; index < count; index++)
        picture_add_colour(picture, (Rgb){channel_from_nibble(target, words[index] >> 8),
                                          channel_from_nibble(target, words[index] >> 4),
                                          channel_from_nibble(target, words[index])});
    picture->machine = resolution == ST_LOW ? target : TARGET_FREE;
}

static bool can_show(Target target, const Palette *palette)
{
    const Palette shown = target_snap_palette(target, palette);
    return memcmp(&shown, palette, ST_COLOURS * sizeof(Rgb)) == 0;
}

bool st_write_palette(GByteArray *out, const Picture *picture)
{
    const Palette *palette = &picture->palette;
    const Target target =
        !can_show(TARGET_ST, palette) && can_show(TARGET_STE, palette) ? TARGET_STE : TARGET_ST;
    for (int index = 0; index < ST_COLOURS; index++) {
        const Rgb colour = palette->colours[index];
        put_u16be(out, nibble_from_channel(target, colour.red) << 8 |
                           nibble_from_channel(target, colour.green) << 4 |
                           nibble_from_channel(target, colour.blue));
    }
    return can_show(target, palette);
}

void st_read_row(Reader *file, int planes, int width, uint8_t *pixels)
{
    for (int x = 0; x < width; x += ST_GROUP) {
        for (int plane = 0; plane < planes; plane++) {
            const uint8_t *word = reader_bytes(file, 2);
            if (word)
                bits_unpack(word, 1, plane, MIN(width - x, ST_GROUP), pixels + x);
        }
    }
}

void st_write_row(GByteArray *out, int planes, int width, const uint8_t *pixels)
{
    for (int x = 0; x < width; x += ST_GROUP) {
        for (int plane = 0; plane < planes; plane++)
            bits_pack(pixels + x, plane, MIN(width - x, ST_GROUP), put_space(out, 2));
    }
}
