/* A table of commands gives actions their keys, buttons their tooltips, and the command search its
 * rows. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef enum {
    KEYS_ANYWHERE,  /* while the widget is shown, unless whatever has the focus wants the key */
    KEYS_FIRST,     /* the same, but before whatever has the focus */
    KEYS_ON_CANVAS, /* only while a canvas has the focus: for keys that move the focus elsewhere */
} KeyReach;

typedef struct {
    const char *action; /* with any target: "room.tool::add", "room.cut-away(1)" */
    const char *label;  /* untranslated, in header capitals */
    const char *keys;   /* as GtkShortcutTrigger parses them, "<Control>y|F4"; may be NULL */
    KeyReach reach;
} Command;

/* A table ends in a command without an action. */

/* Binds the keys that work anywhere, and labels the buttons within `widget`. */
void commands_install(const Command *commands, GtkWidget *widget);

/* Binds the KEYS_ON_CANVAS ones. */
void commands_install_on_canvas(const Command *commands, GtkWidget *canvas);

/* Under a layout such as the Russian, GTK finds Ctrl+Z by the key's place, but not Ctrl+Shift+Z.
 * This gives the command that such a key press stands for, or NULL. `commands` may be NULL. */
const Command *commands_find_foreign(const Command *commands, GdkEvent *event);

/* The command's first key as the user reads it, or NULL. */
char *command_key_label(const Command *command);
void command_run(const Command *command, GtkWidget *widget);

/* A tooltip that is the accessible name too. */
void widget_set_label(GtkWidget *widget, const char *label);

void action_set_enabled(GActionMap *actions, const char *name, bool enabled);

/* Sets a stateful action's state, which may be floating, without activating anything. */
void action_show_state(GActionMap *actions, const char *name, GVariant *state);

/* The position of an action's text parameter among `words`, which end in NULL. */
int action_word_index(GVariant *parameter, const char *const *words);
