/* A tune written as text, much as for BASIC's PLAY:
 *
 *     t120 o4 l8 | c d e f g4. r | >c2 <b-4 f+4
 *
 * A note is a letter from a to g, or r for a rest; then + or - for a semitone; then its length as a
 * part of a whole note, and a dot for half as much again. t sets the quarter notes a minute, l the
 * length of notes that give none, and o the octave, which < and > step. Anything else is skipped.
 */
#pragma once

#include <stdbool.h>

typedef struct {
    double hertz; /* 0 for a rest */
    double seconds;
} Note;

typedef struct {
    const char *next;
    int tempo, length, octave;
} Tune;

/* It borrows the text. */
Tune tune_begin(const char *text);

/* False at the end. */
bool tune_next_note(Tune *tune, Note *note);
