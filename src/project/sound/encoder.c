/* The code that lands nearest to a sample may leave a step too small for the slope ahead, or too
 * large for the calm. So this is a Viterbi search: it follows many ways of coding at once, and
 * chooses among them only at the end of a block. The decoder has 256 levels for each step, but the
 * good ways crowd around the signal, so keeping the best for each step and each level modulo
 * LEVEL_SLOTS loses little. */
#include "project/sound/encoder.h"

enum {
    LEVEL_SLOTS = 8,
    SLOTS = (ADPCM_SHIFT_MAX + 1) * LEVEL_SLOTS,
    BLOCK_BYTES = 1024,
    KEPT_BYTES = BLOCK_BYTES - 32, /* the rest, chosen with little in view, is searched again */
    BLOCK_SAMPLES = BLOCK_BYTES * ADPCM_CODES_MAX,
};
#define UNREACHED UINT32_MAX
_Static_assert(BLOCK_SAMPLES < UNREACHED / (UINT8_MAX * UINT8_MAX), "a block's noise fits");

/* The last move of a way. */
typedef struct {
    Adpcm adpcm;
    uint8_t code, slot_before;
} Move;

typedef struct {
    const AdpcmKind *kind;
    uint32_t noise[SLOTS]; /* the sum of the squared errors of each way */
    Move moves[BLOCK_SAMPLES + 1][SLOTS];
} Trellis;

static void extend(Trellis *trellis, size_t at, int bits, int wanted)
{
    uint32_t noise[SLOTS];
    memset(noise, 0xFF, sizeof noise);
    for (int from = 0; from < SLOTS; from++) {
        if (trellis->noise[from] == UNREACHED)
            continue;
        const Adpcm before = trellis->moves[at][from].adpcm;
        for (int code = 0; code < 1 << bits; code++) {
            const Adpcm after = adpcm_after(before, trellis->kind, bits, code);
            const int error = after.level - wanted;
            const uint32_t sum = trellis->noise[from] + (uint32_t)(error * error);
            const int to = after.shift * LEVEL_SLOTS + after.level % LEVEL_SLOTS;
            if (sum < noise[to]) {
                noise[to] = sum;
                trellis->moves[at + 1][to] = (Move){after, (uint8_t)code, (uint8_t)from};
            }
        }
    }
    memcpy(trellis->noise, noise, sizeof noise);
}

/* Writes the best way into `size` bytes, and returns its state after KEPT_BYTES of them. */
static Adpcm trace_back(const Trellis *trellis, uint8_t *bytes, size_t size)
{
    const AdpcmKind *kind = trellis->kind;
    int slot = 0;
    for (int other = 1; other < SLOTS; other++) {
        if (trellis->noise[other] < trellis->noise[slot])
            slot = other;
    }
    Adpcm kept = {0};
    for (size_t at = size * (size_t)kind->codes_per_byte; size > 0; size--) {
        if (size == KEPT_BYTES)
            kept = trellis->moves[at][slot].adpcm;
        int byte = 0;
        for (int code = kind->codes_per_byte, shift = 0; code-- > 0; shift += kind->bits[code]) {
            const Move move = trellis->moves[at--][slot];
            byte |= move.code << shift;
            slot = move.slot_before;
        }
        bytes[size - 1] = (uint8_t)byte;
    }
    return kept;
}

GBytes *sound_encode(SoundEncoding encoding, const uint8_t *samples, size_t length)
{
    const AdpcmKind *kind = sound_adpcm_kind(encoding);
    if (!kind)
        return g_bytes_new(samples, length);

    const size_t size = sound_size_for(encoding, length);
    const size_t per_byte = (size_t)kind->codes_per_byte;
    g_autofree Trellis *trellis = g_new(Trellis, 1);
    trellis->kind = kind;
    uint8_t *bytes = g_malloc(size);
    Adpcm adpcm = {.level = bytes[0] = samples[0]};
    for (size_t offset = 1; offset < size; offset += KEPT_BYTES) {
        const size_t block = MIN(BLOCK_BYTES, size - offset);
        memset(trellis->noise, 0xFF, sizeof trellis->noise);
        trellis->noise[0] = 0;
        trellis->moves[0][0].adpcm = adpcm;
        for (size_t at = 0, next = 1 + (offset - 1) * per_byte; at < block * per_byte; at++, next++)
            extend(trellis, at, kind->bits[at % per_byte], samples[MIN(next, length - 1)]);
        adpcm = trace_back(trellis, bytes + offset, block);
    }
    return g_bytes_new_take(bytes, size);
}
