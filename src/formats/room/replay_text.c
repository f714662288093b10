#include "formats/room/replay_text.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "project/text.h"

enum { TEXT_VERSION = 1 };

GBytes *replay_to_text(const Replay *replay)
{
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "replay: %d\nrules: %d\n", TEXT_VERSION, replay->rules);
    if (replay->room != FINGERPRINT_NONE)
        g_string_append_printf(text, "room: %016" PRIx64 "\n", replay->room);
    for (guint index = 0; index < replay->count; index++) {
        g_autofree char *pull = replay_pulls_to_text(replay, index, 1);
        g_string_append_printf(text, "%s\n", pull);
    }
    return g_string_free_to_bytes(text);
}

typedef struct {
    int version; /* 0 until it is given */
    int rules;
    Fingerprint room;
    GArray *pulls;
} Parser;

static bool parse_version(Parser *parser, const char *text, GError **error)
{
    return text_to_int(text, 1, INT_MAX, &parser->version, error) &&
           (parser->version <= TEXT_VERSION ||
            fail(error, _("a replay of version %d needs a newer Gravedit"), parser->version));
}

static bool parse_line(Parser *parser, char *line, GError **error)
{
    line[strcspn(line, "#")] = '\0';
    if (!g_ascii_isalpha(line[0]))
        return pulls_from_text(parser->pulls, line, error);

    g_auto(GStrv) words = text_words(line, " \t:");
    g_autofree char *key = g_strv_length(words) == 2 ? g_ascii_strdown(words[0], -1) : NULL;
    if (g_strcmp0(key, "replay") == 0)
        return parse_version(parser, words[1], error);
    if (g_strcmp0(key, "rules") == 0)
        return text_to_int(words[1], 1, INT_MAX, &parser->rules, error);
    if (g_strcmp0(key, "room") == 0)
        return g_ascii_string_to_unsigned(words[1], 16, 1, G_MAXUINT64, &parser->room, NULL) ||
               fail(error, _("“room” is a fingerprint of 16 hexadecimal digits, or is left out"));
    return fail(error,
                _("expected a step and a wall, such as “%s”, or one of these with a value: %s"),
                "40 left", "replay, rules, room");
}

Replay *replay_from_text(GBytes *text, GError **error)
{
    g_auto(GStrv) lines = text_lines(text, error);
    if (!lines)
        return NULL;
    g_autoptr(GArray) pulls = g_array_new(false, false, sizeof(Pull));
    Parser parser = {.rules = RULES_VERSION, .pulls = pulls};
    for (int index = 0; lines[index]; index++) {
        if (!parse_line(&parser, lines[index], error)) {
            fail_in(error, _("line %d"), index + 1);
            return NULL;
        }
    }
    if (parser.version == 0 && pulls->len == 0) {
        fail(error, _("there is no replay in this text"));
        return NULL;
    }
    return replay_new(parser.rules, parser.room, pulls);
}
