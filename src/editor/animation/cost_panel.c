#include "editor/animation/cost_panel.h"

#include <glib/gi18n.h>

#include "analysis/animation/routines.h"
#include "editor/widgets/rows.h"

enum { ROUTINES_MAX = 4 };

typedef enum { COLUMN_BYTES, COLUMN_CYCLES, COLUMN_SHARE, COLUMN_COUNT } Column;

typedef struct {
    GtkCheckButton *choice;
    GtkLabel *figures[COLUMN_COUNT];
    const char *routine; /* NULL for a row that is not in use */
} Row;

/* All that costs depend on. Either may be NULL. */
typedef struct {
    const SpriteAsset *sprite;
    const ExportAsset *export;
} Query;

struct _CostPanel {
    AdwBin parent;
    Document *document;
    Query wanted;
    Query asked; /* last */
    bool is_working;
    bool is_updating;
    GCancellable *gone;

    GtkGrid *grid;
    GtkLabel *cycles_heading;
    GtkLabel *note;
    Row rows[ROUTINES_MAX];
};

G_DEFINE_FINAL_TYPE(CostPanel, cost_panel, ADW_TYPE_BIN)

static void query_set(Query *query, Query value)
{
    const Query old = *query;
    *query = value;
    if (value.sprite)
        asset_ref(&value.sprite->asset);
    if (value.export)
        asset_ref(&value.export->asset);
    if (old.sprite)
        asset_unref(&old.sprite->asset);
    if (old.export)
        asset_unref(&old.export->asset);
}

static void query_free(void *query)
{
    query_set(query, (Query){0});
    g_free(query);
}

static void show_row(Row *row, const Cost *cost)
{
    row->routine = cost ? cost->routine : NULL;
    gtk_widget_set_visible(GTK_WIDGET(row->choice), cost != NULL);
    for (Column column = 0; column < COLUMN_COUNT; column++)
        gtk_widget_set_visible(GTK_WIDGET(row->figures[column]), cost != NULL);
    if (!cost)
        return;
    g_autofree char *bytes = g_strdup_printf("%zu", cost->bytes);
    g_autofree char *cycles = g_strdup_printf("%d", cost->cycles);
    g_autofree char *share = g_strdup_printf(_("%.1f%%"), cost_frame_percent(cost));
    gtk_check_button_set_label(row->choice, _(cost->label));
    label_update(row->figures[COLUMN_BYTES], bytes);
    label_update(row->figures[COLUMN_CYCLES], cycles);
    label_update(row->figures[COLUMN_SHARE], share);
    gtk_widget_set_css_classes(
        GTK_WIDGET(row->figures[COLUMN_SHARE]),
        (const char *[]){"numeric", cost->cycles > cost->frame_cycles ? "error" : NULL, NULL});
}

/* With no export to go by, the choice is the panel's own. */
static void show_choice(CostPanel *self)
{
    const char *routine = self->wanted.export ? routine_of_export(self->wanted.export) : NULL;
    const Row *chosen = self->rows;
    for (const Row *row = self->rows; row < self->rows + ROUTINES_MAX && row->routine; row++) {
        if (routine ? g_str_equal(row->routine, routine) : gtk_check_button_get_active(row->choice))
            chosen = row;
    }
    self->is_updating = true;
    gtk_check_button_set_active(chosen->choice, true);
    self->is_updating = false;
}

static const char *note_for(Query query)
{
    if (query.sprite->target == TARGET_ZX && routines_keep_to_cells(query.export))
        return _("The slowest draw on cells, in a 50 Hz frame. Memory contention is not counted.");
    return _("The slowest draw at any pixel, in a 50 Hz frame. Memory contention is not counted.");
}

static void work_in_thread(GTask *task, void *unused, void *data, GCancellable *cancellable)
{
    const Query *query = data;
    GError *error = NULL;
    GArray *costs = routines_cost(query->sprite, query->export, &error);
    if (costs)
        g_task_return_pointer(task, costs, (GDestroyNotify)g_array_unref);
    else
        g_task_return_error(task, error);
}

static void start_work(CostPanel *self);

static void on_worked_out(GObject *unused, GAsyncResult *result, void *data)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) costs = g_task_propagate_pointer(G_TASK(result), &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    CostPanel *self = data;
    for (guint index = 0; index < ROUTINES_MAX; index++)
        show_row(&self->rows[index],
                 costs && index < costs->len ? &g_array_index(costs, Cost, index) : NULL);
    label_update(self->cycles_heading,
                 self->asked.sprite->target == TARGET_ZX ? _("T-states") : _("Cycles"));
    label_update(self->note, error ? error->message : note_for(self->asked));
    gtk_widget_set_sensitive(GTK_WIDGET(self->grid), true);
    show_choice(self);
    self->is_working = false;
    start_work(self);
}

/* One at a time, so a stroke's many versions are not all worked out. */
static void start_work(CostPanel *self)
{
    const Query wanted = self->wanted;
    if (self->is_working || !wanted.sprite ||
        (wanted.sprite == self->asked.sprite && wanted.export == self->asked.export))
        return;
    /* Until then, the figures are another sprite's. */
    if (self->asked.sprite && self->asked.sprite->asset.id != wanted.sprite->asset.id)
        gtk_widget_set_sensitive(GTK_WIDGET(self->grid), false);
    self->is_working = true;
    query_set(&self->asked, wanted);
    Query *query = g_new0(Query, 1);
    query_set(query, wanted);
    g_autoptr(GTask) task = g_task_new(NULL, self->gone, on_worked_out, self);
    g_task_set_task_data(task, query, query_free);
    g_task_run_in_thread(task, work_in_thread);
}

static void on_toggled(GtkCheckButton *choice, CostPanel *self)
{
    const Row *row = self->rows;
    while (row->choice != choice)
        row++;
    if (self->is_updating || !gtk_check_button_get_active(choice) ||
        self->wanted.sprite->target != self->asked.sprite->target)
        return;
    g_autoptr(Project) project = project_copy(document_project(self->document));
    routines_choose(project, self->wanted.sprite, row->routine);
    document_commit(self->document, project, _("Change Routine"));
}

static void dispose(GObject *object)
{
    CostPanel *self = GRAVEDIT_COST_PANEL(object);
    g_cancellable_cancel(self->gone);
    g_clear_object(&self->gone);
    query_set(&self->wanted, (Query){0});
    query_set(&self->asked, (Query){0});
    G_OBJECT_CLASS(cost_panel_parent_class)->dispose(object);
}

static void cost_panel_class_init(CostPanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "animation/cost_panel.ui");
    gtk_widget_class_bind_template_child(widget, CostPanel, grid);
    gtk_widget_class_bind_template_child(widget, CostPanel, cycles_heading);
    gtk_widget_class_bind_template_child(widget, CostPanel, note);
}

static void cost_panel_init(CostPanel *self)
{
    self->gone = g_cancellable_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int index = 0; index < ROUTINES_MAX; index++) {
        Row *row = &self->rows[index];
        row->choice = g_object_new(GTK_TYPE_CHECK_BUTTON, "focus-on-click", false, "group",
                                   index > 0 ? self->rows->choice : NULL, NULL);
        g_signal_connect(row->choice, "toggled", G_CALLBACK(on_toggled), self);
        gtk_grid_attach(self->grid, GTK_WIDGET(row->choice), 0, index + 1, 1, 1);
        for (Column column = 0; column < COLUMN_COUNT; column++) {
            row->figures[column] = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "css-classes",
                                                (const char *[]){"numeric", NULL}, NULL);
            gtk_grid_attach(self->grid, GTK_WIDGET(row->figures[column]), (int)column + 1,
                            index + 1, 1, 1);
        }
        show_row(row, NULL);
    }
}

void cost_panel_show(CostPanel *self, Document *document, AssetId sprite)
{
    const Project *project = document_project(document);
    const SpriteAsset *found = project_find_sprite(project, sprite);
    const bool has_routines = found && routines_exist_for(found);
    self->document = document;
    query_set(&self->wanted,
              has_routines ? (Query){found, routines_find_export(project, found)} : (Query){0});
    gtk_widget_set_visible(GTK_WIDGET(self), has_routines);
    start_work(self);
}
