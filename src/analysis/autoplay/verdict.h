/* Can a room be won? */
#pragma once

#include "analysis/autoplay/search.h"
#include "project/room/room_asset.h"

typedef enum {
    VERDICT_WON,
    VERDICT_NOT_WON, /* within the budget */
    VERDICT_CANNOT,  /* as its geometry proves */
} VerdictKind;

typedef struct {
    VerdictKind kind;
    const Replay *replay; /* that won */
    uint32_t steps;       /* that it took */
    char *reason;         /* why it cannot, translated */
} Verdict;

/* The room's kept replay settles it, if that is fresh and wins. Otherwise it searches. */
Verdict *verdict_reach(const RoomAsset *asset, Budget budget);
void verdict_free(Verdict *verdict);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Verdict, verdict_free)
