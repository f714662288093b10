#include "editor/animation/step_table.h"

#include <glib/gi18n.h>

#include "editor/widgets/dialogs.h"
#include "editor/widgets/rows.h"
#include "project/text.h"

/* The first column only counts the steps. */
#define STEP_NUMBER STEP_FIELD_COUNT

struct _StepTable {
    AdwBin parent;
    AnimationSession *session;
    GtkStringList *rows; /* one blank for each step: a cell takes its value from the session */
    GtkSelectionModel *selection;
    GList *cells;
    bool is_updating;
};

G_DEFINE_FINAL_TYPE(StepTable, step_table, ADW_TYPE_BIN)

typedef struct {
    StepTable *table;
    GtkListItem *item;
    StepField field;
    GtkWidget *widget;
} TableCell;

/* Its step, or -1 while it has none. */
static int position_of(const TableCell *cell)
{
    const guint position = gtk_list_item_get_position(cell->item);
    return position < (guint)cell->table->session->asset->step_count ? (int)position : -1;
}

static int value_of(const TableCell *cell)
{
    const AnimationSession *session = cell->table->session;
    const int position = position_of(cell);
    if (position < 0 || cell->field == STEP_NUMBER)
        return position + 1;
    return step_get(session->asset->steps[position], cell->field, session->reel->sprite);
}

static void show_cell(const TableCell *cell)
{
    g_autofree char *text = g_strdup_printf("%d", value_of(cell));
    if (cell->field == STEP_NUMBER)
        label_update(GTK_LABEL(cell->widget), text);
    else if (cell->field == STEP_FLIP)
        gtk_check_button_set_active(GTK_CHECK_BUTTON(cell->widget), value_of(cell));
    else if (!g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(cell->widget))))
        gtk_editable_set_text(GTK_EDITABLE(cell->widget), text);
}

static void on_cell_entered(const TableCell *cell)
{
    AnimationSession *session = cell->table->session;
    if (position_of(cell) >= 0 && !session->chosen.has[position_of(cell)])
        animation_session_choose(session, position_of(cell));
}

static void set_value(const TableCell *cell, int value)
{
    if (position_of(cell) < 0 || value == value_of(cell))
        return;
    on_cell_entered(cell);
    animation_session_set_field(cell->table->session, cell->field, value, NULL);
}

static void on_typed(const TableCell *cell)
{
    const int highs[] = {[STEP_FRAME] = cell->table->session->reel->sprite->frame_count,
                         [STEP_TICKS] = STEP_MAX_TICKS,
                         [STEP_X] = STEP_MAX_MOVE,
                         [STEP_Y] = STEP_MAX_MOVE};
    const int low = cell->field >= STEP_X ? -STEP_MAX_MOVE : 1;
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(cell->widget)));
    g_autoptr(GError) error = NULL;
    int value = 0;
    if (position_of(cell) < 0)
        return;
    if (text_to_int(g_strstrip(text), low, highs[cell->field], &value, &error))
        set_value(cell, value);
    else
        toast(cell->widget, "%s", error->message);
    show_cell(cell);
}

static void on_toggled(const TableCell *cell)
{
    set_value(cell, gtk_check_button_get_active(GTK_CHECK_BUTTON(cell->widget)));
}

static GtkWidget *widget_for(TableCell *cell)
{
    if (cell->field == STEP_NUMBER)
        return g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "css-classes",
                            (const char *[]){"dim-label", NULL}, NULL);
    if (cell->field == STEP_FLIP) {
        GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "halign", GTK_ALIGN_START, NULL);
        g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_toggled), cell);
        return check;
    }
    GtkWidget *text = g_object_new(GTK_TYPE_TEXT, "width-chars", 3, "max-width-chars", 4,
                                   "enable-undo", false, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(on_cell_entered), cell);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_typed), cell);
    g_signal_connect_swapped(text, "activate", G_CALLBACK(on_typed), cell);
    gtk_widget_add_controller(text, focus);
    return text;
}

static void on_setup(GObject *factory, GtkListItem *item, StepTable *self)
{
    TableCell *cell = g_new(TableCell, 1);
    *cell =
        (TableCell){self, item, (StepField)GPOINTER_TO_INT(g_object_get_data(factory, "field"))};
    cell->widget = widget_for(cell);
    g_object_set_data_full(G_OBJECT(item), "cell", cell, g_free);
    gtk_list_item_set_child(item, cell->widget);
}

static void on_bind(GObject *factory, GObject *item, StepTable *self)
{
    self->cells = g_list_prepend(self->cells, g_object_get_data(item, "cell"));
    show_cell(self->cells->data);
}

static void on_unbind(GObject *factory, GObject *item, StepTable *self)
{
    self->cells = g_list_remove(self->cells, g_object_get_data(item, "cell"));
}

static void on_selected(StepTable *self)
{
    AnimationSession *session = self->session;
    StepSet selected = {0};
    for (int position = 0; position < session->asset->step_count; position++)
        selected.has[position] = gtk_selection_model_is_selected(self->selection, (guint)position);
    if (self->is_updating || step_set_count(&selected) == 0)
        return;
    session->chosen = selected;
    animation_session_show_chosen(session);
}

/* It catches up only while it can be seen. */
static void show_steps(StepTable *self)
{
    const AnimationSession *session = self->session;
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    self->is_updating = true;
    const guint wanted = (guint)session->asset->step_count;
    const guint count = g_list_model_get_n_items(G_LIST_MODEL(self->rows));
    g_autofree const char **blanks = g_new0(const char *, wanted + 1);
    for (guint added = 0; count + added < wanted; added++)
        blanks[added] = "";
    gtk_string_list_splice(self->rows, MIN(count, wanted), count - MIN(count, wanted), blanks);

    g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, wanted);
    g_autoptr(GtkBitset) chosen = gtk_bitset_new_empty();
    for (guint position = 0; position < wanted; position++) {
        if (session->chosen.has[position])
            gtk_bitset_add(chosen, position);
    }
    gtk_selection_model_set_selection(self->selection, chosen, all);
    for (const GList *link = self->cells; link; link = link->next)
        show_cell(link->data);
    self->is_updating = false;
}

static void add_column(StepTable *self, GtkColumnView *view, const char *title, StepField field)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_object_set_data(G_OBJECT(factory), "field", GINT_TO_POINTER(field));
    g_signal_connect(factory, "setup", G_CALLBACK(on_setup), self);
    g_signal_connect(factory, "bind", G_CALLBACK(on_bind), self);
    g_signal_connect(factory, "unbind", G_CALLBACK(on_unbind), self);
    g_autoptr(GtkColumnViewColumn) column = gtk_column_view_column_new(title, factory);
    gtk_column_view_column_set_expand(column, true);
    gtk_column_view_append_column(view, column);
}

static void step_table_class_init(StepTableClass *class)
{
}

static void step_table_init(StepTable *self)
{
    self->rows = gtk_string_list_new(NULL);
    self->selection = GTK_SELECTION_MODEL(gtk_multi_selection_new(G_LIST_MODEL(self->rows)));
    GtkColumnView *view = GTK_COLUMN_VIEW(gtk_column_view_new(self->selection));
    gtk_column_view_set_reorderable(view, false);
    gtk_column_view_set_show_row_separators(view, true);
    gtk_widget_add_css_class(GTK_WIDGET(view), "step-table");
    add_column(self, view, _("Step"), STEP_NUMBER);
    add_column(self, view, _("Frame"), STEP_FRAME);
    add_column(self, view, _("Ticks"), STEP_TICKS);
    add_column(self, view, _("X"), STEP_X);
    add_column(self, view, _("Y"), STEP_Y);
    add_column(self, view, _("Flip"), STEP_FLIP);
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, NULL));
}

void step_table_attach(StepTable *self, AnimationSession *session)
{
    self->session = session;
    animation_session_connect(session, "changed", G_CALLBACK(show_steps), self);
    g_signal_connect_after(self, "map", G_CALLBACK(show_steps), NULL);
    g_signal_connect_object(self->selection, "selection-changed", G_CALLBACK(on_selected), self,
                            G_CONNECT_SWAPPED);
}
