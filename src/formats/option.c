#include "formats/option.h"

#include <glib/gi18n.h>

#include "project/text.h"

const Option *option_find(const Option *const *options, const char *name)
{
    for (; options && *options; options++) {
        if (g_str_equal((*options)->name, name))
            return *options;
    }
    return NULL;
}

/* A number or a choice is in x. */
static bool parse(const Option *option, const char *text, Point *value)
{
    switch (option->type) {
    case OPTION_FLAG:
        return g_str_equal(text, "yes");
    case OPTION_NUMBER:
        return text_to_int(text, option->low, option->high, &value->x, NULL);
    case OPTION_POINT:
    case OPTION_SIZE: {
        g_auto(GStrv) parts = text_words(text, option->type == OPTION_SIZE ? "xX " : ", ");
        return g_strv_length(parts) == 2 &&
               text_to_int(parts[0], option->low, option->high, &value->x, NULL) &&
               text_to_int(parts[1], option->low, option->high, &value->y, NULL);
    }
    case OPTION_CHOICE:
        for (value->x = 0; option->choices[value->x].word; value->x++) {
            if (g_ascii_strcasecmp(option->choices[value->x].word, text) == 0)
                return true;
        }
        return false;
    case OPTION_TEXT:
        break;
    }
    return g_utf8_validate(text, -1, NULL);
}

char *option_syntax(const Option *option)
{
    static const char *const shapes[] = {
        [OPTION_NUMBER] = "N",
        [OPTION_POINT] = "X,Y",
        [OPTION_SIZE] = "WxH",
        [OPTION_TEXT] = "TEXT",
    };
    if (option->type != OPTION_CHOICE)
        return g_strdup(shapes[option->type]);
    GString *words = g_string_new(option->choices[0].word);
    for (const Choice *choice = option->choices + 1; choice->word; choice++)
        g_string_append_printf(words, "|%s", choice->word);
    return g_string_free(words, false);
}

bool option_check(const Option *option, const char *text, GError **error)
{
    Point value = {0};
    if (parse(option, text, &value))
        return true;
    g_autofree char *syntax = option_syntax(option);
    g_autofree char *given = g_utf8_make_valid(text, -1);
    if (option->low < option->high)
        return fail_usage(error, _("--%s takes %s, from %d to %d, not “%s”"), option->name, syntax,
                          option->low, option->high, given);
    return fail_usage(error, _("--%s takes %s, not “%s”"), option->name, syntax ? syntax : "yes",
                      given);
}

bool option_is_given(const Option *option, const Settings *settings)
{
    return settings_get(settings, option->name) != NULL;
}

const char *option_text(const Option *option, const Settings *settings)
{
    const char *text = settings_get(settings, option->name);
    return text ? text : option->fallback;
}

bool option_flag(const Option *option, const Settings *settings)
{
    return option_is_given(option, settings);
}

Point option_pair(const Option *option, const Settings *settings)
{
    const char *text = option_text(option, settings);
    Point value = {0};
    return text && parse(option, text, &value) ? value : (Point){0};
}

int option_number(const Option *option, const Settings *settings)
{
    return option_pair(option, settings).x;
}

int option_choice(const Option *option, const Settings *settings)
{
    return option_pair(option, settings).x;
}
