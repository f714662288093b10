/* A sound's waveform, which is trimmed by dragging, zoomed and panned.
 *
 * "trimmed" (int start, int end): the user has let go of a new trim.
 * "sought" (double seconds): the user wants to hear the game's sound from there.
 * "pointed": what is under the pointer is different. */
#pragma once

#include "editor/sound/audition.h"
#include "editor/sound/waveform_paint.h"

#define GRAVEDIT_TYPE_WAVEFORM waveform_get_type()
G_DECLARE_FINAL_TYPE(Waveform, waveform, GRAVEDIT, WAVEFORM, GtkDrawingArea)

/* It borrows the audition, and follows its playing, until `sound` is NULL. */
void waveform_show(Waveform *self, const SoundAsset *sound, Audition *audition);
const WavePicture *waveform_picture(Waveform *self);

/* In, about the middle; or out. */
void waveform_zoom(Waveform *self, double steps);
void waveform_fit(Waveform *self);

/* Where the pointer is, in seconds of the source, or negative if it is elsewhere; and its lane. */
double waveform_pointed(Waveform *self, Lane *lane);
