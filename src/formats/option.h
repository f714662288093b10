/* A choice that an import or an export offers. One description gives gravtool its flag, the dialogs
 * their row, and the project file its key. Each is defined beside the code that reads it. */
#pragma once

#include "engine/gfx/surface.h"
#include "project/settings.h"

typedef enum {
    OPTION_FLAG,
    OPTION_NUMBER, /* from `low` to `high` */
    OPTION_POINT,  /* X,Y, each from `low` to `high` */
    OPTION_SIZE,   /* WxH, likewise */
    OPTION_CHOICE,
    OPTION_TEXT,
} OptionType;

typedef struct {
    const char *word;
    const char *label; /* untranslated */
} Choice;

typedef struct {
    const char *name;  /* the flag, without its dashes */
    const char *label; /* untranslated, in header capitals */
    const char *help;  /* untranslated, one line */
    OptionType type;
    int low, high;
    const Choice *choices; /* they end in one without a word */
    const char *fallback;  /* the value when none is given, if that is always the same */
} Option;

/* A list of options ends in NULL. */
#define OPTIONS(...) ((const Option *const[]){__VA_ARGS__, NULL})

/* NULL if it is not in the list, which may itself be NULL. */
const Option *option_find(const Option *const *options, const char *name);

/* A usage error unless `text` is a value for the option. A flag's value is "yes". */
bool option_check(const Option *option, const char *text, GError **error);

/* How a value is written, for help texts: "N", "WxH", "cell|pixel"; NULL for a flag. */
char *option_syntax(const Option *option);

/* These read settings that have been checked. Without a value or a fallback they give zero. */
bool option_is_given(const Option *option, const Settings *settings);
bool option_flag(const Option *option, const Settings *settings);
int option_number(const Option *option, const Settings *settings);
Point option_pair(const Option *option, const Settings *settings);
int option_choice(const Option *option, const Settings *settings);
const char *option_text(const Option *option, const Settings *settings);
