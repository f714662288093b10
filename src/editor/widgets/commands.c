#include "editor/widgets/commands.h"

#include <glib/gi18n.h>

static char *parse_action(const Command *command, GVariant **target)
{
    char *name = NULL;
    g_autoptr(GError) error = NULL;
    g_action_parse_detailed_name(command->action, &name, target, &error);
    g_assert_no_error(error);
    return name;
}

static void bind_keys(const Command *commands, GtkWidget *widget, KeyReach reach)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    GtkShortcutController *shortcuts = GTK_SHORTCUT_CONTROLLER(controller);
    if (reach == KEYS_ANYWHERE && !GTK_IS_WINDOW(widget))
        gtk_shortcut_controller_set_scope(shortcuts, GTK_SHORTCUT_SCOPE_MANAGED);
    if (reach == KEYS_FIRST)
        gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);

    for (const Command *command = commands; command->action; command++) {
        if (!command->keys || command->reach != reach)
            continue;
        g_autoptr(GVariant) target = NULL;
        g_autofree char *name = parse_action(command, &target);
        /* Menus show the last key that an action is given, and only one that stands alone. */
        g_auto(GStrv) keys = g_strsplit(command->keys, "|", -1);
        for (guint index = g_strv_length(keys); index-- > 0;) {
            GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys[index]),
                                                     gtk_named_action_new(name));
            gtk_shortcut_set_arguments(shortcut, target);
            gtk_shortcut_controller_add_shortcut(shortcuts, shortcut);
        }
    }
    gtk_widget_add_controller(widget, controller);
}

static void label_button(const Command *commands, GtkActionable *button)
{
    g_autofree char *action = g_action_print_detailed_name(
        gtk_actionable_get_action_name(button), gtk_actionable_get_action_target_value(button));
    for (const Command *command = commands; command->action; command++) {
        if (!g_str_equal(command->action, action))
            continue;
        widget_set_label(GTK_WIDGET(button), _(command->label));
        g_autofree char *key = command_key_label(command);
        g_autofree char *tip = key ? g_strdup_printf("%s (%s)", _(command->label), key) : NULL;
        if (tip)
            gtk_widget_set_tooltip_text(GTK_WIDGET(button), tip);
    }
}

static void label_buttons(const Command *commands, GtkWidget *widget)
{
    if (GTK_IS_POPOVER_MENU(widget))
        return;
    if (GTK_IS_ACTIONABLE(widget) && gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)))
        label_button(commands, GTK_ACTIONABLE(widget));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        label_buttons(commands, child);
}

void commands_install(const Command *commands, GtkWidget *widget)
{
    bind_keys(commands, widget, KEYS_ANYWHERE);
    bind_keys(commands, widget, KEYS_FIRST);
    label_buttons(commands, widget);
}

void commands_install_on_canvas(const Command *commands, GtkWidget *canvas)
{
    bind_keys(commands, canvas, KEYS_ON_CANVAS);
}

/* The letter from a to z that another of the user's layouts has on that key, or 0. */
static guint latin_letter(GdkEvent *event)
{
    g_autofree guint *keys = NULL;
    int count = 0;
    gdk_display_map_keycode(gdk_event_get_display(event), gdk_key_event_get_keycode(event), NULL,
                            &keys, &count);
    for (int index = 0; index < count; index++) {
        if (keys[index] >= GDK_KEY_a && keys[index] <= GDK_KEY_z)
            return keys[index];
    }
    return 0;
}

const Command *commands_find_foreign(const Command *commands, GdkEvent *event)
{
    const gunichar typed = gdk_keyval_to_unicode(gdk_key_event_get_keyval(event));
    const GdkModifierType held =
        gdk_event_get_modifier_state(event) & gtk_accelerator_get_default_mod_mask();
    if (!g_unichar_isalpha(typed) || g_unichar_get_script(typed) == G_UNICODE_SCRIPT_LATIN ||
        !(held & GDK_SHIFT_MASK))
        return NULL;
    const guint letter = latin_letter(event);
    for (const Command *command = commands; command && command->action; command++) {
        g_auto(GStrv) keys = g_strsplit(command->keys ? command->keys : "", "|", -1);
        for (GStrv text = keys; *text; text++) {
            guint key = 0;
            GdkModifierType modifiers = 0;
            if (gtk_accelerator_parse(*text, &key, &modifiers) && key == letter &&
                modifiers == held)
                return command;
        }
    }
    return NULL;
}

char *command_key_label(const Command *command)
{
    if (!command->keys)
        return NULL;
    g_autofree char *first = g_strndup(command->keys, strcspn(command->keys, "|"));
    guint key = 0;
    GdkModifierType modifiers = 0;
    gtk_accelerator_parse(first, &key, &modifiers);
    return gtk_accelerator_get_label(key, modifiers);
}

void command_run(const Command *command, GtkWidget *widget)
{
    g_autoptr(GVariant) target = NULL;
    g_autofree char *name = parse_action(command, &target);
    gtk_widget_activate_action_variant(widget, name, target);
}

void widget_set_label(GtkWidget *widget, const char *label)
{
    gtk_widget_set_tooltip_text(widget, label);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
}

void action_set_enabled(GActionMap *actions, const char *name, bool enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)),
                                enabled);
}

void action_show_state(GActionMap *actions, const char *name, GVariant *state)
{
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)), state);
}

int action_word_index(GVariant *parameter, const char *const *words)
{
    for (int index = 0; words[index]; index++) {
        if (g_str_equal(words[index], g_variant_get_string(parameter, NULL)))
            return index;
    }
    g_return_val_if_reached(0);
}
