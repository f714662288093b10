/* The pictures that an ST program draws. Neither of its routines can flip one, so a frame that a
 * step flips is in the bank a second time. */
#pragma once

#include <glib.h>

#include "engine/anim/animation.h"

typedef struct {
    int frame; /* a position in the animation's frames */
    bool flipped;
    Sprite sprite; /* as it is drawn */
} StImage;

typedef struct {
    int count;
    StImage images[];
} StBank;

typedef enum {
    BANK_TRIMMED = 1 << 0,   /* without rows and columns that would change nothing */
    BANK_ONLY_USED = 1 << 1, /* without frames that no step shows unflipped */
} BankFlags;

/* The frames in order, and then the flipped ones. The animation need have no steps. */
StBank *st_bank_new(const Animation *animation, BankFlags flags);
void st_bank_free(StBank *bank);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StBank, st_bank_free)

/* What follows the prefix in the label of its bank entry: "frame3_flipped". */
char *st_entry_name(int frame, bool flipped);

/* The groups of 16 pixels that so many pixels reach into. */
static inline int st_groups(int pixels)
{
    return (pixels + 15) / 16;
}
