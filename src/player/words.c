#include "player/words.h"

#include <SDL.h>
#include <wctype.h>

#include "engine/gfx/kamenicky.h"
#include "player/messages.h"

bool words_from_utf8(Words *words, const char *text, bool capitals)
{
    *words = (Words){""};
    wchar_t *wide = (void *)SDL_iconv_string("WCHAR_T", "UTF-8", text, strlen(text) + 1);
    bool is_whole = wide != NULL;
    size_t length = 0;
    for (const wchar_t *next = wide; wide && *next && length < sizeof words->text - 1; next++) {
        uint8_t byte;
        if (kamenicky_from_unicode(capitals ? towupper((wint_t)*next) : (wint_t)*next, &byte))
            words->text[length++] = (char)byte;
        else
            is_whole = false;
    }
    SDL_free(wide);
    return is_whole;
}

Words words_translate(const char *english, bool capitals)
{
    Words words;
    if (!words_from_utf8(&words, _(english), capitals))
        words_from_utf8(&words, english, capitals);
    return words;
}
