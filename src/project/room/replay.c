#include "project/room/replay.h"

#include <glib/gi18n.h>

#include "engine/pack/rooms_file.h"
#include "project/room/grid.h"
#include "project/text.h"

Fingerprint room_fingerprint(const Room *room)
{
    Room untitled = *room;
    memset(untitled.title, ' ', sizeof untitled.title);
    untitled.title_colour = 0;
    g_autofree uint8_t *file = g_malloc(rooms_file_bound(1));
    const size_t size = rooms_file_write(&untitled, 1, false, file);

    g_autofree char *digest = g_compute_checksum_for_data(G_CHECKSUM_MD5, file, size);
    digest[2 * sizeof(Fingerprint)] = '\0';
    return g_ascii_strtoull(digest, NULL, 16);
}

Replay *replay_new(int rules, Fingerprint room, const GArray *pulls)
{
    Replay *replay = g_atomic_rc_box_alloc(sizeof(Replay) + pulls->len * sizeof(Pull));
    *replay = (Replay){rules, room, pulls->len};
    for (guint index = 0; index < pulls->len; index++)
        replay->pulls[index] = g_array_index(pulls, Pull, index);
    return replay;
}

const Replay *replay_ref(const Replay *replay)
{
    return replay ? g_atomic_rc_box_acquire((Replay *)replay) : NULL;
}

void replay_unref(const Replay *replay)
{
    if (replay)
        g_atomic_rc_box_release((Replay *)replay);
}

bool replay_equal(const Replay *a, const Replay *b)
{
    if (!a || !b)
        return a == b;
    return a->rules == b->rules && a->room == b->room && a->count == b->count &&
           memcmp(a->pulls, b->pulls, a->count * sizeof(Pull)) == 0;
}

const char *replay_why_stale(const Replay *replay, const Room *room)
{
    if (replay->rules != RULES_VERSION)
        return _("it was played under other rules");
    if (replay->room != FINGERPRINT_NONE && replay->room != room_fingerprint(room))
        return _("the room has changed since it was played");
    return NULL;
}

Wall replay_pull_at(const Replay *replay, uint32_t step)
{
    guint past = 0;
    for (guint ahead = replay->count; past < ahead;) {
        const guint middle = (past + ahead) / 2;
        if (replay->pulls[middle].step <= step)
            past = middle + 1;
        else
            ahead = middle;
    }
    return past > 0 ? replay->pulls[past - 1].wall : WALL_BOTTOM;
}

char *replay_pulls_to_text(const Replay *replay, guint first, guint count)
{
    GString *text = g_string_new(NULL);
    for (guint index = first; index < MIN(first + count, replay->count); index++) {
        const Pull pull = replay->pulls[index];
        g_string_append_printf(text, "%s%u %s", index > first ? ", " : "", pull.step,
                               wall_name(pull.wall));
    }
    return g_string_free(text, false);
}

static bool wall_from_name(const char *name, Wall *wall, GError **error)
{
    for (*wall = WALL_LEFT; *wall <= WALL_FAR; (*wall)++) {
        if (g_ascii_strcasecmp(name, wall_name(*wall)) == 0)
            return true;
    }
    return fail(error, _("“%s” is not one of the walls: %s"), name,
                "left, right, top, bottom, near, far");
}

bool pulls_from_text(GArray *pulls, const char *text, GError **error)
{
    g_auto(GStrv) words = text_words(text, " \t,;:");
    for (GStrv word = words; *word; word += 2) {
        int step = 0;
        Wall wall = WALL_NONE;
        if (!text_to_int(word[0], 0, PULL_STEP_MAX, &step, error))
            return false;
        if (!word[1])
            return fail(error, _("step %d needs a wall after it, as in “%s”"), step, "40 left");
        if (!wall_from_name(word[1], &wall, error))
            return false;

        const Pull pull = {(uint32_t)step, wall};
        const Pull *last = pulls->len > 0 ? &g_array_index(pulls, Pull, pulls->len - 1) : NULL;
        if (last && pull.step <= last->step)
            return fail(error, _("step %u follows step %u, but steps must rise"), pull.step,
                        last->step);
        g_array_append_val(pulls, pull);
    }
    return true;
}
