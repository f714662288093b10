/* Finding widgets. */
#include "gui.h"

typedef bool (*Match)(GtkWidget *widget, const void *wanted);

static GtkWidget *search(GtkWidget *widget, Match match, const void *wanted)
{
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    GtkWidget *found = match(widget, wanted) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = search(child, match, wanted);
    return found;
}

static void *find(void *root, Match match, const void *wanted, const char *description)
{
    const gint64 since = g_get_monotonic_time();
    GtkWidget *found = NULL;
    while (!(found = search(root, match, wanted)))
        gui_wait_more(since, description);
    return found;
}

static bool has_type(GtkWidget *widget, const void *type)
{
    return G_TYPE_CHECK_INSTANCE_TYPE(widget, *(const GType *)type);
}

static bool has_id(GtkWidget *widget, const void *id)
{
    return g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), id) == 0;
}

static bool has_text(GtkWidget *widget, const void *wanted)
{
    const char *text = gtk_widget_get_tooltip_text(widget);
    if (GTK_IS_LABEL(widget))
        text = gtk_label_get_text(GTK_LABEL(widget));
    else if (GTK_IS_INSCRIPTION(widget))
        text = gtk_inscription_get_text(GTK_INSCRIPTION(widget));
    return text && strstr(text, wanted);
}

static bool is_label(GtkWidget *widget, const void *wanted)
{
    return GTK_IS_LABEL(widget) && g_str_equal(gtk_label_get_text(GTK_LABEL(widget)), wanted);
}

static bool is_button_with_text(GtkWidget *widget, const void *wanted)
{
    return GTK_IS_BUTTON(widget) && search(widget, is_label, wanted);
}

static bool has_action(GtkWidget *widget, const void *wanted)
{
    if (!GTK_IS_ACTIONABLE(widget) || !gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)))
        return false;
    g_autofree char *action = g_action_print_detailed_name(
        gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)),
        gtk_actionable_get_action_target_value(GTK_ACTIONABLE(widget)));
    return g_str_equal(action, wanted);
}

void *gui_find_type(void *root, GType type)
{
    return find(root, has_type, &type, g_type_name(type));
}

void *gui_find_id(void *root, const char *id)
{
    return find(root, has_id, id, id);
}

void *gui_find_text(void *root, const char *text)
{
    return find(root, has_text, text, text);
}

void *gui_find_button(void *root, const char *label)
{
    return find(root, is_button_with_text, label, label);
}

void *gui_find_action(void *root, const char *action)
{
    return find(root, has_action, action, action);
}

bool gui_shows_text(void *root, const char *text)
{
    return search(root, has_text, text) != NULL;
}
