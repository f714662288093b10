#include "editor/room/autoplay/difficulty_chart.h"

#include <glib/gi18n.h>

#include "editor/room/autoplay/autoplayer.h"
#include "editor/room/autoplay/badge.h"
#include "editor/widgets/rows.h"

enum { NUMBER_CHARACTERS = 3, TITLE_CHARACTERS = 18, VALUE_CHARACTERS = 13 };

typedef struct {
    AssetId id;
    Fingerprint room;
    GtkWidget *row;
    GtkProgressBar *length;
    GtkLabel *value;
} Bar;

struct _DifficultyChart {
    AdwWindow parent;
    Document *document;
    GArray *bars;

    AdwWindowTitle *heading;
    GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(DifficultyChart, difficulty_chart, ADW_TYPE_WINDOW)

/* Returns false if its room has yet to be played. */
static bool show_bar(const Bar *bar, Autoplayer *autoplayer)
{
    const Verdict *verdict = autoplayer_verdict(autoplayer, bar->room);
    const Survey *survey = autoplayer_survey(autoplayer, bar->room);
    const bool is_hopeless = verdict && verdict->kind == VERDICT_CANNOT;
    if (!survey && !is_hopeless)
        return false;
    const double difficulty = survey ? survey_difficulty(survey) : 0;
    g_autofree char *value = survey ? g_strdup_printf("%.1f", difficulty) : badge_text(verdict);
    g_autofree char *grounds = survey ? badge_survey_text(survey) : g_strdup(verdict->reason);
    if (!g_str_equal(value, gtk_label_get_text(bar->value))) {
        gtk_progress_bar_set_fraction(bar->length, difficulty / DIFFICULTY_MAX);
        gtk_label_set_text(bar->value, value);
        gtk_widget_set_tooltip_text(bar->row, grounds);
    }
    return true;
}

static void show_bars(DifficultyChart *self)
{
    guint done = 0;
    for (guint index = 0; index < self->bars->len; index++)
        done += show_bar(&g_array_index(self->bars, Bar, index), autoplayer_of(self->document));
    g_autofree char *subtitle =
        done < self->bars->len
            ? g_strdup_printf(_("Playing room %u of %u…"), done + 1, self->bars->len)
            : g_strdup_printf(_("From %d to %d, by an imperfect player’s games"), DIFFICULTY_MIN,
                              DIFFICULTY_MAX);
    adw_window_title_set_subtitle(self->heading, subtitle);
}

static GtkWidget *append_label(GtkBox *box, const char *text, int characters, double alignment)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "width-chars", characters, "max-width-chars",
                     characters, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", alignment, NULL);
    gtk_box_append(box, label);
    return label;
}

static void add_bar(DifficultyChart *self, const RoomAsset *asset)
{
    enum { SPACING = 9 };
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, SPACING));
    Bar bar = {asset->asset.id, room_fingerprint(&asset->room), GTK_WIDGET(box)};
    g_autofree char *number = g_strdup_printf("%u", self->bars->len + 1);
    gtk_widget_add_css_class(append_label(box, number, NUMBER_CHARACTERS, 1), "dim-label");
    append_label(box, asset->asset.name, TITLE_CHARACTERS, 0);
    bar.length =
        g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", true, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(box, GTK_WIDGET(bar.length));
    bar.value = GTK_LABEL(append_label(box, "…", VALUE_CHARACTERS, 0));
    gtk_list_box_append(self->list, bar.row);
    g_array_append_val(self->bars, bar);
}

static void list_rooms(DifficultyChart *self)
{
    const Project *project = document_project(self->document);
    list_box_clear(self->list);
    g_array_set_size(self->bars, 0);
    for (int position = 0; position < project_count(project, ASSET_ROOM); position++)
        add_bar(self, project_room(project, position));
    show_bars(self);
}

static void on_row_activated(DifficultyChart *self, GtkListBoxRow *row)
{
    g_autoptr(Document) document = g_object_ref(self->document);
    const AssetId id = g_array_index(self->bars, Bar, gtk_list_box_row_get_index(row)).id;
    gtk_window_destroy(GTK_WINDOW(self));
    document_select(document, id);
}

static void dispose(GObject *object)
{
    DifficultyChart *self = GRAVEDIT_DIFFICULTY_CHART(object);
    if (self->document)
        autoplayer_survey_all(autoplayer_of(self->document), false);
    g_clear_object(&self->document);
    g_clear_pointer(&self->bars, g_array_unref);
    G_OBJECT_CLASS(difficulty_chart_parent_class)->dispose(object);
}

static void difficulty_chart_class_init(DifficultyChartClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "room/difficulty_chart.ui");
    gtk_widget_class_bind_template_child(widget, DifficultyChart, heading);
    gtk_widget_class_bind_template_child(widget, DifficultyChart, list);
    gtk_widget_class_bind_template_callback(widget, on_row_activated);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void difficulty_chart_init(DifficultyChart *self)
{
    self->bars = g_array_new(false, false, sizeof(Bar));
    gtk_widget_init_template(GTK_WIDGET(self));
}

void difficulty_chart_open(GtkWindow *parent, Document *document)
{
    DifficultyChart *self =
        g_object_new(GRAVEDIT_TYPE_DIFFICULTY_CHART, "transient-for", parent, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(list_rooms), self, G_CONNECT_SWAPPED);
    autoplayer_connect(autoplayer_of(document), G_CALLBACK(show_bars), self);
    autoplayer_survey_all(autoplayer_of(document), true);
    list_rooms(self);
    gtk_window_present(GTK_WINDOW(self));
}
