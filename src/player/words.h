/* Text for the game's fonts, which are Kamenický. */
#pragma once

#include <stdbool.h>

typedef struct {
    char text[64];
} Words;

/* Leaves out what the fonts lack, and then returns false. */
bool words_from_utf8(Words *words, const char *text, bool capitals);

/* In the user's language if the fonts can write that, and otherwise in English. */
Words words_translate(const char *english, bool capitals);
