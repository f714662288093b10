/* The picture of a sound: a ruler, the recording with its trim, and below it what the game hears.
 */
#pragma once

#include <gtk/gtk.h>

#include "project/sound/sound_asset.h"

typedef enum { LANE_RECORDING, LANE_HEARD, LANE_COUNT } Lane;

/* A column of peaks for each pixel, kept for as long as they are of the same samples. */
typedef struct {
    GBytes *samples;
    Stretch stretch;
    int count;
    Peak *peaks;
} Outline;

typedef struct {
    GtkWidget *widget;
    const SoundAsset *sound;
    const Recording *heard; /* may be NULL */
    Stretch view;           /* all three in the source's frames */
    Stretch kept;
    double playhead; /* negative for none */
    Outline outlines[LANE_COUNT];
} WavePicture;

void wave_picture_clear(WavePicture *picture);
void wave_picture_paint(WavePicture *picture, cairo_t *cr);

Rect wave_picture_lane(const WavePicture *picture, Lane lane);
double wave_picture_x(const WavePicture *picture, double frame);
double wave_picture_frame(const WavePicture *picture, double x);
