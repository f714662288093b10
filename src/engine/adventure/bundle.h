/* A whole game, as a .gravgame file holds it. docs/adventures.md has the layout. */
#pragma once

#include "engine/scene/scene.h"
#include "engine/script/bytecode.h"
#include "engine/sound/sound.h"

#define BUNDLE_ENDING ".gravgame"
#define BUNDLE_ROOMS ".dat" /* the ending of that enclosure */

/* A file within the file: rooms.dat, or one that lies beside it. */
typedef struct {
    const char *ending;
    const uint8_t *data;
    int size;
} Enclosure;

typedef struct {
    Enclosure *enclosures;
    int enclosure_count;

    bool has_adventure; /* or else only rooms, and the rest is empty */
    Bytecode bytecode;
    Adventure adventure;
    SceneId start; /* until a script goes elsewhere */
    Sound *sounds;
    int sound_count;

    Arena *arena; /* of one that has been read */
} Bundle;

extern const Seal bundle_seal;

/* Reads a .gravgame, or a file of bytecode as a game without scenes. It borrows the bytes. Whatever
 * the result, the bundle is to be cleared. */
WireFault bundle_read(Bundle *bundle, const void *data, size_t size);
void bundle_clear(Bundle *bundle);

/* True if the bytes begin as either of those does. */
bool bundle_recognise(const void *data, size_t size);

/* The wire has the file, or the fault. */
Wire bundle_write(Bundle *bundle);

/* NULL if there is none. */
const Enclosure *bundle_enclosure(const Bundle *bundle, const char *ending);
