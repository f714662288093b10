#include "engine/sound/tune.h"

#include <math.h>

enum {
    SEMITONES = 12,
    CONCERT_A_HERTZ = 440,
    CONCERT_OCTAVE = 4,
    OCTAVE_MAX = 8,
    NUMBER_MAX = 999
};

/* From the A of the same octave, which begins at C. */
static const int semitones_of_letters[] = {0, 2, -9, -7, -5, -4, -2};

Tune tune_begin(const char *text)
{
    return (Tune){text, .tempo = 120, .length = 4, .octave = CONCERT_OCTAVE};
}

static bool take(Tune *tune, char mark)
{
    const bool is_there = *tune->next == mark;
    tune->next += is_there;
    return is_there;
}

static int take_number(Tune *tune, int otherwise)
{
    int number = 0;
    for (; *tune->next >= '0' && *tune->next <= '9'; tune->next++)
        number = (int)fmin(number * 10 + *tune->next - '0', NUMBER_MAX);
    return number > 0 ? number : otherwise;
}

static double take_pitch(Tune *tune, char letter)
{
    int semitones = semitones_of_letters[letter - 'a'];
    semitones += take(tune, '+');
    semitones -= take(tune, '-');
    const double octave = fmax(1, fmin(tune->octave, OCTAVE_MAX));
    return CONCERT_A_HERTZ * exp2(octave - CONCERT_OCTAVE + (double)semitones / SEMITONES);
}

static double take_seconds(Tune *tune)
{
    const double whole_note = 4 * 60.0 / tune->tempo;
    const double seconds = whole_note / take_number(tune, tune->length);
    return take(tune, '.') ? 1.5 * seconds : seconds;
}

bool tune_next_note(Tune *tune, Note *note)
{
    while (*tune->next) {
        const char mark = *tune->next++;
        if (mark == 'r' || (mark >= 'a' && mark <= 'g')) {
            note->hertz = mark == 'r' ? 0 : take_pitch(tune, mark);
            note->seconds = take_seconds(tune);
            return true;
        }
        if (mark == 't')
            tune->tempo = take_number(tune, tune->tempo);
        else if (mark == 'l')
            tune->length = take_number(tune, tune->length);
        else if (mark == 'o')
            tune->octave = take_number(tune, tune->octave);
        else
            tune->octave += (mark == '>') - (mark == '<');
    }
    return false;
}
