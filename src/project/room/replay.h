/* A game with one ball, as its inputs. A replay is immutable and shared, like an asset. */
#pragma once

#include "engine/room/rules.h"
#include "project/error.h"

enum { PULL_STEP_MAX = 262080 }; /* an hour */

/* Gravity is turned towards `wall` once `step` steps have been played. */
typedef struct {
    uint32_t step;
    Wall wall;
} Pull;

/* Stands for all of a room but its title and the title's colour. */
typedef uint64_t Fingerprint;
#define FINGERPRINT_NONE ((Fingerprint)0)

Fingerprint room_fingerprint(const Room *room);

typedef struct {
    int rules;        /* the RULES_VERSION that it was played under */
    Fingerprint room; /* that it was played in; none, for a replay that does not say */
    guint count;
    Pull pulls[]; /* by rising steps */
} Replay;

/* Copies `pulls`, an array of Pull. */
Replay *replay_new(int rules, Fingerprint room, const GArray *pulls);

/* These three take NULL too. */
const Replay *replay_ref(const Replay *replay);
void replay_unref(const Replay *replay);
bool replay_equal(const Replay *a, const Replay *b);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Replay, replay_unref)

/* Why the replay is not of this room as it is now played, translated; or NULL if it is. */
const char *replay_why_stale(const Replay *replay, const Room *room);

/* Where the replay has gravity turned during the step that follows so many. */
Wall replay_pull_at(const Replay *replay, uint32_t step);

/* So many pulls from `first`, or as many as are left: "19 left, 57 top". */
char *replay_pulls_to_text(const Replay *replay, guint first, guint count);

/* Appends the pulls of such a text to `pulls`. */
bool pulls_from_text(GArray *pulls, const char *text, GError **error);
