/* The ADPCM encoder: its noise against taking the nearest step, and its time against the clock. */
#include <math.h>

#include "bench.h"
#include "project/sound/encoder.h"

enum { RATE = 11025, NOTES = 8, NOTE_LENGTH = RATE / NOTES, LENGTH = NOTES * NOTE_LENGTH };

typedef struct {
    SoundEncoding encoding;
    uint8_t samples[LENGTH];
} Job;

/* A second of plucked notes, each with a scrape of noise at its start. */
static void synthesise(uint8_t *samples)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int at = 0; at < LENGTH; at++) {
        const int note = at / NOTE_LENGTH;
        const double time = (double)(at % NOTE_LENGTH) / RATE;
        const double phase = 2 * G_PI * 110 * exp2(note / 3.0) * time;
        const double tone = sin(phase) + sin(2 * phase) / 2 + sin(3 * phase) / 4;
        const double scrape = g_rand_double_range(random, -1, 1) * exp(-90 * time);
        samples[at] = (uint8_t)lround(SOUND_SILENCE + 55 * tone * exp(-12 * time) + 25 * scrape);
    }
}

/* Both give the mean squared error. */
static double nearest_step_noise(const Job *job)
{
    const AdpcmKind *kind = sound_adpcm_kind(job->encoding);
    Adpcm adpcm = {.level = job->samples[0]};
    double noise = 0;
    for (int at = 1; at < LENGTH; at++) {
        const int bits = kind->bits[(at - 1) % kind->codes_per_byte];
        const int wanted = job->samples[at];
        Adpcm best = adpcm_after(adpcm, kind, bits, 0);
        for (int code = 1; code < 1 << bits; code++) {
            const Adpcm other = adpcm_after(adpcm, kind, bits, code);
            best = abs(other.level - wanted) < abs(best.level - wanted) ? other : best;
        }
        adpcm = best;
        noise += pow(adpcm.level - wanted, 2);
    }
    return noise / LENGTH;
}

static double our_noise(const Job *job)
{
    g_autoptr(GBytes) bytes = sound_encode(job->encoding, job->samples, LENGTH);
    uint8_t heard[LENGTH + ADPCM_CODES_MAX];
    sound_decode(
        &(Sound){job->encoding, RATE, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)},
        heard);
    double noise = 0;
    for (int at = 0; at < LENGTH; at++)
        noise += pow(heard[at] - job->samples[at], 2);
    return noise / LENGTH;
}

static void encode(void *context)
{
    const Job *job = context;
    g_bytes_unref(sound_encode(job->encoding, job->samples, LENGTH));
}

void bench_sounds(const Bench *bench)
{
    static const char *const names[SOUND_ENCODING_COUNT] = {
        [SOUND_ADPCM_4] = "4-bit ADPCM, squared error",
        [SOUND_ADPCM_2_6] = "2.6-bit ADPCM, squared error",
        [SOUND_ADPCM_2] = "2-bit ADPCM, squared error",
    };
    Job job;
    synthesise(job.samples);
    for (job.encoding = SOUND_ADPCM_4; job.encoding <= SOUND_ADPCM_2; job.encoding++)
        bench_print_row(bench, names[job.encoding], 1.25, our_noise(&job), nearest_step_noise(&job),
                        "nearest");
    job.encoding = SOUND_ADPCM_4;
    bench_against_clock(bench, "encode a second of 4-bit ADPCM", 50,
                        &(Contender){"Gravedit", encode, &job}, G_USEC_PER_SEC);
}
