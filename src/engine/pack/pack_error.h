/* Why packed data could not be read. */
#pragma once

#include <stddef.h>

typedef enum {
    PACK_OK,

    /* Of any block */
    PACK_CUT_SHORT,
    PACK_UNKNOWN_STATUS,
    PACK_PACKED_IN_1998,
    PACK_SIZES_DISAGREE,
    PACK_TOO_LARGE,
    PACK_BAD_STREAM,

    /* Of rooms.dat */
    PACK_EMPTY_FILE,
    PACK_NOT_ROOMS,
    PACK_NO_ROOMS,
    PACK_WRONG_ROOM_SIZE,
    PACK_BYTES_AFTER_ROOMS,

    /* Of the game's sprite bank */
    PACK_NOT_GAME_SPRITES,
} PackFault;

typedef struct {
    PackFault fault;
    int block;     /* from 1; 0 if the fault is the whole file's */
    size_t offset; /* in the file: of the wrong field or stream, or of an early end */
} PackError;

/* The cause, as an English clause for the caller to translate. */
const char *pack_fault_text(PackFault fault);
