#include "editor/widgets/option_rows.h"

#include <glib/gi18n.h>

#include "editor/widgets/rows.h"

enum { ROWS_WITH_HELP_MAX = 7 };

typedef struct {
    const Option *option;
    Settings *settings;
    void (*changed)(void *data);
    void *data;
} Binding;

static void set_value(const Binding *binding, const char *value)
{
    const Option *option = binding->option;
    const bool is_fallback = !value || !*value || g_strcmp0(value, option->fallback) == 0;
    settings_set(binding->settings, option->name, is_fallback ? NULL : value);
    binding->changed(binding->data);
}

static void on_switched(GtkSwitch *toggle, GParamSpec *property, const Binding *binding)
{
    set_value(binding, gtk_switch_get_active(toggle) ? "yes" : NULL);
}

/* A choice without a fallback has "Automatic" before its own words. */
static guint first_choice(const Option *option)
{
    return option->fallback ? 0 : 1;
}

static void on_selected(GtkDropDown *menu, GParamSpec *property, const Binding *binding)
{
    const Option *option = binding->option;
    const guint selected = gtk_drop_down_get_selected(menu);
    const guint first = first_choice(option);
    set_value(binding, selected < first ? NULL : option->choices[selected - first].word);
}

static void on_typed(GtkEditable *entry, const Binding *binding)
{
    const char *text = gtk_editable_get_text(entry);
    if (*text && !option_check(binding->option, text, NULL))
        gtk_widget_add_css_class(GTK_WIDGET(entry), "error");
    else
        gtk_widget_remove_css_class(GTK_WIDGET(entry), "error");
    set_value(binding, text);
}

static GtkWidget *switch_new(Binding *binding)
{
    GtkWidget *toggle = gtk_switch_new();
    gtk_switch_set_active(GTK_SWITCH(toggle), option_flag(binding->option, binding->settings));
    g_signal_connect(toggle, "notify::active", G_CALLBACK(on_switched), binding);
    return toggle;
}

static GtkWidget *menu_new(Binding *binding)
{
    const Option *option = binding->option;
    GtkStringList *labels = gtk_string_list_new(NULL);
    if (first_choice(option) > 0)
        gtk_string_list_append(labels, _("Automatic"));
    for (const Choice *choice = option->choices; choice->word; choice++)
        gtk_string_list_append(labels, _(choice->label));

    GtkWidget *menu = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
    if (option_text(option, binding->settings)) {
        const guint chosen = (guint)option_choice(option, binding->settings);
        gtk_drop_down_set_selected(GTK_DROP_DOWN(menu), first_choice(option) + chosen);
    }
    g_signal_connect(menu, "notify::selected", G_CALLBACK(on_selected), binding);
    return menu;
}

/* What an empty entry stands for, or else how to fill it in. */
static char *placeholder_of(const Option *option)
{
    if (option->fallback || option->type == OPTION_TEXT)
        return g_strdup(option->fallback);
    return option->type == OPTION_NUMBER ? g_strdup(_("Auto")) : option_syntax(option);
}

static GtkWidget *entry_new(Binding *binding)
{
    const Option *option = binding->option;
    const char *text = settings_get(binding->settings, option->name);
    g_autofree char *placeholder = placeholder_of(option);
    GtkWidget *entry = g_object_new(
        GTK_TYPE_ENTRY, "text", text ? text : "", "placeholder-text", placeholder, "width-chars", 7,
        "max-width-chars", option->type == OPTION_TEXT ? 14 : 7, "activates-default", true, NULL);
    g_signal_connect(entry, "changed", G_CALLBACK(on_typed), binding);
    return entry;
}

static GtkWidget *control_new(Binding *binding)
{
    if (binding->option->type == OPTION_FLAG)
        return switch_new(binding);
    return binding->option->type == OPTION_CHOICE ? menu_new(binding) : entry_new(binding);
}

void option_rows_append(GtkListBox *list, const Option *const *options, Settings *settings,
                        void (*changed)(void *data), void *data)
{
    /* A long list keeps its help in tooltips, so that it can be seen whole. */
    const bool is_long = options && g_strv_length((char **)options) > ROWS_WITH_HELP_MAX;
    if (is_long)
        gtk_widget_add_css_class(GTK_WIDGET(list), "compact");
    else
        gtk_widget_remove_css_class(GTK_WIDGET(list), "compact");

    for (; options && *options; options++) {
        Binding *binding = g_new(Binding, 1);
        *binding = (Binding){*options, settings, changed, data};
        GtkWidget *control = control_new(binding);
        gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
        g_object_set_data_full(G_OBJECT(control), "binding", binding, g_free);

        GtkWidget *row =
            plain_row_new(_((*options)->label), is_long ? "" : _((*options)->help), control);
        gtk_widget_set_tooltip_text(row, is_long ? _((*options)->help) : NULL);
        gtk_widget_set_name(row, (*options)->name);
        adw_action_row_set_activatable_widget(ADW_ACTION_ROW(row), control);
        gtk_list_box_append(list, row);
    }
}

char *option_rows_reword(const Option *const *options, const char *message)
{
    char *text = g_utf8_make_valid(message, -1);
    for (; options && *options; options++) {
        g_autofree char *pattern = g_strdup_printf("--%s(?![\\w-])", (*options)->name);
        g_autoptr(GRegex) flag = g_regex_new(pattern, 0, 0, NULL);
        g_autofree char *label = g_strdup_printf(_("“%s”"), _((*options)->label));
        g_autofree char *before = text;
        text = g_regex_replace_literal(flag, before, -1, 0, label, 0, NULL);
    }
    return text;
}
