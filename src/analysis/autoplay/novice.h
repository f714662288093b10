/* A deliberately imperfect player. It misjudges the ball, thinks only one pull ahead, reacts late,
 * and now and then picks the wrong wall. */
#pragma once

#include "engine/room/game/game.h"

/* All but `random` start as zero. */
typedef struct {
    Random random;
    Wall plan;
    uint32_t acts_at, looks_at; /* steps */
} Novice;

/* To be asked before every step. It is WALL_NONE at most of them. */
Wall novice_pull(Novice *novice, const Game *game);
