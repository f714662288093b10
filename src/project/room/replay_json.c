#include "project/room/replay_json.h"

#include <glib/gi18n.h>

enum { PULLS_PER_ROW = 8 };

void replay_write_json(const Replay *replay, json_object *room)
{
    if (!replay)
        return;
    json_object *object = json_put_object(room, "replay");
    json_put_int(object, "rules", replay->rules);
    json_put_id(object, "room", replay->room);
    json_object *rows = replay->count > 0 ? json_put_list(object, "pulls") : NULL;
    for (guint first = 0; first < replay->count; first += PULLS_PER_ROW) {
        g_autofree char *text = replay_pulls_to_text(replay, first, PULLS_PER_ROW);
        json_object_array_add(rows, json_object_new_string(text));
    }
}

static void read_pulls(Fields *fields, GArray *pulls)
{
    json_object *list = NULL;
    const size_t count = fields_list(fields, "pulls", 0, PULL_STEP_MAX + 1, &list);
    g_autofree const char **rows = g_new(const char *, count);
    if (!fields_texts(fields, "pulls", rows, count))
        return;
    for (size_t row = 0; row < count; row++) {
        g_autoptr(GError) error = NULL;
        if (!pulls_from_text(pulls, rows[row], &error))
            fields_reject(fields, "pulls", _("row %d: %s"), (int)row + 1, error->message);
    }
}

Replay *replay_read_json(Fields *room)
{
    if (!fields_has(room, "replay"))
        return NULL;
    Fields fields = fields_open(fields_value(room, "replay", json_type_object));
    const int rules = fields_int(&fields, "rules", 1, INT_MAX);
    const Fingerprint fingerprint = fields_id(&fields, "room");
    g_autoptr(GArray) pulls = g_array_new(false, false, sizeof(Pull));
    if (fields_has(&fields, "pulls"))
        read_pulls(&fields, pulls);
    fields_close_into(&fields, room, "“replay”");
    return replay_new(rules, fingerprint, pulls);
}
