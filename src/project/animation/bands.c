#include "project/animation/bands.h"

static int bottom_of(Band band)
{
    return band.top + band.height;
}

int bands_find(const AnimationAsset *animation, int row)
{
    for (int position = 0; position < animation->band_count; position++) {
        const Band band = animation->bands[position];
        if (row >= band.top && row < bottom_of(band))
            return position;
    }
    return -1;
}

/* Copies what the bands have between those rows, and gives the number of pieces. */
static int cut(const AnimationAsset *animation, int top, int bottom, Band *pieces)
{
    int count = 0;
    for (int position = 0; position < animation->band_count; position++) {
        const Band band = animation->bands[position];
        const int from = MAX(band.top, top);
        const int to = MIN(bottom_of(band), bottom);
        if (from < to)
            pieces[count++] = (Band){from, to - from, band.speed};
    }
    return count;
}

bool bands_put(AnimationAsset *animation, Band band)
{
    Band bands[ANIMATION_MAX_BANDS + 2]; /* one may be split in two around the new one */
    int count = cut(animation, 0, band.top, bands);
    bands[count++] = band;
    count += cut(animation, bottom_of(band), INT_MAX, bands + count);
    if (count > ANIMATION_MAX_BANDS)
        return false;
    memcpy(animation->bands, bands, (size_t)count * sizeof band);
    animation->band_count = count;
    return true;
}

void bands_remove(AnimationAsset *animation, int position)
{
    animation->band_count--;
    memmove(&animation->bands[position], &animation->bands[position + 1],
            (size_t)(animation->band_count - position) * sizeof(Band));
}
