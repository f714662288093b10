/* From indices to 32-bit pixels. Flat-shaded pictures are mostly runs of one index, so a block that
 * is all one run takes a single look-up. */
#include "engine/gfx/surface.h"

#include <string.h>
#if SIMD_X86
#include <immintrin.h>
#endif

enum { BLOCK = 16 };

static void convert_pixels(const uint32_t *words, const uint8_t *in, uint32_t *out, int count)
{
#pragma GCC unroll 16
    for (int i = 0; i < count; i++)
        out[i] = words[in[i]];
}

static void convert_row(const uint32_t *words, const uint8_t *in, uint32_t *out, int count)
{
    for (; count > BLOCK; count -= BLOCK, in += BLOCK, out += BLOCK) {
        if (memcmp(in, in + 1, BLOCK) == 0) {
            const uint32_t word = words[*in];
#pragma GCC unroll 16
            for (int i = 0; i < BLOCK; i++)
                out[i] = word;
        } else {
            convert_pixels(words, in, out, BLOCK);
        }
    }
    convert_pixels(words, in, out, count);
}

static void convert(const Surface *surface, const Palette *palette, uint32_t *out, size_t stride)
{
    uint32_t words[PALETTE_SIZE];
    for (int index = 0; index < PALETTE_SIZE; index++)
        words[index] = rgb_word(palette->colours[index]);
    for (int y = 0; y < surface->height; y++)
        convert_row(words, surface_row(surface, y), out + (size_t)y * stride, surface->width);
}

#if SIMD_X86
enum { AVX512_WORDS = AVX512_BYTES / sizeof(uint32_t) };

/* One channel of the whole palette fits four registers. */
typedef union {
    uint8_t values[PALETTE_SIZE];
    __m512i quarters[PALETTE_SIZE / AVX512_BYTES];
} Channel;

typedef struct {
    Channel red, green, blue;
} Channels;

TARGET_AVX512 static inline __m512i look_up(const Channel *channel, __m512i indices)
{
    const __m512i *quarters = channel->quarters;
    return _mm512_mask_blend_epi8(_mm512_movepi8_mask(indices),
                                  _mm512_permutex2var_epi8(quarters[0], indices, quarters[1]),
                                  _mm512_permutex2var_epi8(quarters[2], indices, quarters[3]));
}

/* Converts those of 64 pixels that are in `wanted`. */
TARGET_AVX512 static inline void convert_block(const Channels *channels, const uint8_t *in,
                                               uint32_t *out, uint64_t wanted)
{
    /* Unpacking works within each 16 bytes. This order makes it come out straight. */
    const __m512i order = _mm512_setr_epi32(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
    const __m512i indices = _mm512_permutexvar_epi32(order, _mm512_maskz_loadu_epi8(wanted, in));
    const __m512i red = look_up(&channels->red, indices);
    const __m512i green = look_up(&channels->green, indices);
    const __m512i blue = look_up(&channels->blue, indices);
    const __m512i alpha = _mm512_set1_epi8(-1);

    const __m512i low[] = {_mm512_unpacklo_epi8(blue, green), _mm512_unpackhi_epi8(blue, green)};
    const __m512i high[] = {_mm512_unpacklo_epi8(red, alpha), _mm512_unpackhi_epi8(red, alpha)};
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        const __m512i words = i % 2 ? _mm512_unpackhi_epi16(low[i / 2], high[i / 2])
                                    : _mm512_unpacklo_epi16(low[i / 2], high[i / 2]);
        _mm512_mask_storeu_epi32(out + i * AVX512_WORDS, (__mmask16)(wanted >> i * AVX512_WORDS),
                                 words);
    }
}

TARGET_AVX512 static void convert_avx512(const Surface *surface, const Palette *palette,
                                         uint32_t *out, size_t stride)
{
    Channels channels;
    for (int index = 0; index < PALETTE_SIZE; index++) {
        channels.red.values[index] = palette->colours[index].red;
        channels.green.values[index] = palette->colours[index].green;
        channels.blue.values[index] = palette->colours[index].blue;
    }
    const int width = surface->width;
    for (int y = 0; y < surface->height; y++) {
        const uint8_t *in = surface_row(surface, y);
        uint32_t *row = out + (size_t)y * stride;
        int x = 0;
        for (; x + AVX512_BYTES <= width; x += AVX512_BYTES)
            convert_block(&channels, in + x, row + x, UINT64_MAX);
        if (x < width)
            convert_block(&channels, in + x, row + x, (UINT64_C(1) << (width - x)) - 1);
    }
}
#endif

void surface_to_rgb_with(Simd simd, const Surface *surface, const Palette *palette, uint32_t *out,
                         size_t stride)
{
#if SIMD_X86
    if (simd == SIMD_AVX512) {
        convert_avx512(surface, palette, out, stride);
        return;
    }
#endif
    convert(surface, palette, out, stride);
}

void surface_to_rgb(const Surface *surface, const Palette *palette, uint32_t *out, size_t stride)
{
    surface_to_rgb_with(simd_best(), surface, palette, out, stride);
}
