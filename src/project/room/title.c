#include "project/room/title.h"

#include <glib/gi18n.h>

#include "engine/gfx/kamenicky.h"

/* Some keyboards send a letter and its accent as two characters. */
static gunichar *title_characters(const char *title, long *length)
{
    g_autofree char *composed = g_utf8_normalize(title, -1, G_NORMALIZE_NFC);
    gunichar *characters = g_utf8_to_ucs4_fast(composed, -1, length);
    while (*length > 0 && characters[*length - 1] == ' ')
        --*length;
    return characters;
}

char *title_decode(const uint8_t *bytes)
{
    int length = ROOM_TITLE_LENGTH;
    while (length > 0 && bytes[length - 1] == ' ')
        length--;
    GString *title = g_string_new(NULL);
    for (int index = 0; index < length; index++)
        g_string_append_unichar(title, kamenicky_to_unicode(bytes[index]));
    return g_string_free(title, false);
}

static uint8_t nearest_letter(gunichar character)
{
    uint8_t byte = '?';
    gunichar accent = 0;
    while (!kamenicky_from_unicode(character, &byte)) {
        if (!g_unichar_decompose(character, &character, &accent))
            break;
    }
    return byte;
}

void title_encode(const char *title, uint8_t *bytes)
{
    long length = 0;
    g_autofree gunichar *characters = title_characters(title, &length);
    for (int index = 0; index < ROOM_TITLE_LENGTH; index++)
        bytes[index] = index < length ? nearest_letter(characters[index]) : ' ';
}

bool title_check(const char *title, GError **error)
{
    long length = 0;
    g_autofree gunichar *characters = title_characters(title, &length);
    for (int index = 0; index < length; index++) {
        uint8_t byte = 0;
        if (!kamenicky_from_unicode(characters[index], &byte)) {
            g_autofree char *letter = g_ucs4_to_utf8(&characters[index], 1, NULL, NULL, NULL);
            return fail(error, _("The title has “%s”, a letter that the Kamenický code page lacks"),
                        letter);
        }
    }
    if (length > ROOM_TITLE_LENGTH)
        return fail(error, _("The title is too long: %ld characters, where the limit is %d"),
                    length, ROOM_TITLE_LENGTH);
    return true;
}

char *title_make_fit(const char *title)
{
    uint8_t bytes[ROOM_TITLE_LENGTH];
    title_encode(title, bytes);
    return title_decode(bytes);
}
