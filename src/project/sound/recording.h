/* Samples as they came from a file, at their own rate and depth. */
#pragma once

#include <stdint.h>

#include "project/error.h"

/* As in a WAV file: little-endian, and unsigned only at 8 bits. */
typedef enum { DEPTH_8, DEPTH_16, DEPTH_24, DEPTH_32, DEPTH_FLOAT } Depth;
extern const char *const depth_ids[];

enum {
    RECORDING_RATE_MAX = 192000,
    RECORDING_CHANNELS_MAX = 8,
    RECORDING_MINUTES_MAX = 10,
    RECORDING_MEGABYTES_MAX = 64,
};

typedef struct {
    int rate; /* frames a second; a frame is a sample of each channel */
    int channels;
    Depth depth;
    GBytes *samples;
} Recording;

void recording_clear(Recording *recording);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Recording, recording_clear)

/* Frames, up to but not including `end`. */
typedef struct {
    int start, end;
} Stretch;

/* From -1 to 1. */
typedef struct {
    float low, high;
} Peak;

size_t depth_size(Depth depth);
size_t recording_frame_size(const Recording *recording);
int recording_length(const Recording *recording);

/* Fails unless so many frames of its kind are within the limits. It needs no samples yet. */
bool recording_can_hold(const Recording *recording, uint64_t length, GError **error);

/* Between a depth and the range from -1 to 1. Storing rounds and clips. */
float sample_load(Depth depth, const uint8_t *bytes);
void sample_store(Depth depth, double value, uint8_t *bytes);
void samples_store(Depth depth, const double *values, size_t count, uint8_t *bytes);

/* The extremes of every channel, in each of `count` equal parts of a stretch that is not empty. */
void recording_peaks(const Recording *recording, Stretch stretch, Peak *peaks, int count);

/* The mean of the channels, for the caller to free. */
float *recording_mono(const Recording *recording, Stretch stretch);

/* In translated words: "44100 Hz, stereo, 16-bit". */
char *recording_describe(const Recording *recording);
