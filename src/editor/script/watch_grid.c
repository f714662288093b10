#include "editor/script/watch_grid.h"

#include "engine/adventure/pocket.h"

/* The widgets that show one symbol. Only those in sight exist. */
typedef struct {
    WatchGrid *grid;
    const Symbol *symbol; /* NULL while it is spare */
    int shown;            /* the value that the widgets were last given */
    GtkLabel *name;
    GtkSpinButton *number;
    GtkCheckButton *carried;
} WatchCell;

struct _WatchGrid {
    AdwBin parent;
    Story *story;
    GListStore *symbols; /* of objects, each with a Symbol as its data */
    GPtrArray *cells;    /* that are bound */
};

G_DEFINE_FINAL_TYPE(WatchGrid, watch_grid, ADW_TYPE_BIN)

/* A number that is being typed is left alone, until the game changes it. */
static void refresh_cell(WatchCell *cell)
{
    const int value = cell->grid->story->memory.values[cell->symbol->id];
    if (value == cell->shown)
        return;
    cell->shown = value;
    gtk_spin_button_set_value(cell->number, value);
    gtk_check_button_set_active(cell->carried, value != 0);
}

static void on_number(WatchCell *cell)
{
    if (cell->symbol && cell->symbol->kind == SYMBOL_VARIABLE)
        cell->grid->story->memory.values[cell->symbol->id] =
            (uint16_t)gtk_spin_button_get_value_as_int(cell->number);
}

static void on_carried(WatchCell *cell)
{
    if (!cell->symbol || cell->symbol->kind != SYMBOL_ITEM)
        return;
    if (gtk_check_button_get_active(cell->carried))
        pocket_take(cell->grid->story, cell->symbol->id);
    else
        cell->grid->story->memory.values[cell->symbol->id] = 0;
}

static WatchCell *cell_of(GtkListItem *item)
{
    return g_object_get_data(G_OBJECT(gtk_list_item_get_child(item)), "cell");
}

static void on_setup(WatchGrid *self, GtkListItem *item)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(UI_PATH "script/watch_cell.ui");
    GObject *box = gtk_builder_get_object(builder, "box");
    WatchCell *cell = g_new(WatchCell, 1);
    *cell = (WatchCell){
        .grid = self,
        .name = GTK_LABEL(gtk_builder_get_object(builder, "name")),
        .number = GTK_SPIN_BUTTON(gtk_builder_get_object(builder, "number")),
        .carried = GTK_CHECK_BUTTON(gtk_builder_get_object(builder, "carried")),
    };
    g_object_set_data_full(box, "cell", cell, g_free);
    g_signal_connect_swapped(cell->number, "value-changed", G_CALLBACK(on_number), cell);
    g_signal_connect_swapped(cell->carried, "toggled", G_CALLBACK(on_carried), cell);
    gtk_list_item_set_child(item, GTK_WIDGET(box));
    gtk_list_item_set_activatable(item, false);
}

static void on_bind(WatchGrid *self, GtkListItem *item)
{
    WatchCell *cell = cell_of(item);
    cell->symbol = g_object_get_data(gtk_list_item_get_item(item), "symbol");
    cell->shown = -1;
    gtk_label_set_text(cell->name, cell->symbol->name);
    gtk_widget_set_visible(GTK_WIDGET(cell->number), cell->symbol->kind == SYMBOL_VARIABLE);
    gtk_widget_set_visible(GTK_WIDGET(cell->carried), cell->symbol->kind == SYMBOL_ITEM);
    refresh_cell(cell);
    g_ptr_array_add(self->cells, cell);
}

static void on_unbind(WatchGrid *self, GtkListItem *item)
{
    cell_of(item)->symbol = NULL;
    g_ptr_array_remove_fast(self->cells, cell_of(item));
}

static int compare_symbols(const void *first, const void *second)
{
    const Symbol *a = g_object_get_data(*(GObject *const *)first, "symbol");
    const Symbol *b = g_object_get_data(*(GObject *const *)second, "symbol");
    if (a->kind != b->kind)
        return a->kind == SYMBOL_VARIABLE ? -1 : 1;
    return g_utf8_collate(a->name, b->name);
}

void watch_grid_set_story(WatchGrid *self, Story *story)
{
    g_list_store_remove_all(self->symbols);
    self->story = story;
    g_autoptr(GPtrArray) objects = g_ptr_array_new_with_free_func(g_object_unref);
    for (int index = 0; story && index < story_bytecode(story)->symbol_count; index++) {
        Symbol *symbol = &story_bytecode(story)->symbols[index];
        if (symbol->kind != SYMBOL_VARIABLE && symbol->kind != SYMBOL_ITEM)
            continue;
        GObject *object = g_object_new(G_TYPE_OBJECT, NULL);
        g_object_set_data(object, "symbol", symbol);
        g_ptr_array_add(objects, object);
    }
    g_ptr_array_sort(objects, compare_symbols);
    g_list_store_splice(self->symbols, 0, 0, objects->pdata, objects->len);
}

void watch_grid_refresh(WatchGrid *self)
{
    for (guint index = 0; index < self->cells->len; index++)
        refresh_cell(self->cells->pdata[index]);
}

static void finalize(GObject *object)
{
    WatchGrid *self = GRAVEDIT_WATCH_GRID(object);
    g_object_unref(self->symbols);
    g_ptr_array_unref(self->cells);
    G_OBJECT_CLASS(watch_grid_parent_class)->finalize(object);
}

static void watch_grid_class_init(WatchGridClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void watch_grid_init(WatchGrid *self)
{
    self->symbols = g_list_store_new(G_TYPE_OBJECT);
    self->cells = g_ptr_array_new();
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup), self);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind), self);
    g_signal_connect_swapped(factory, "unbind", G_CALLBACK(on_unbind), self);
    GtkNoSelection *model = gtk_no_selection_new(g_object_ref(G_LIST_MODEL(self->symbols)));
    GtkWidget *grid = gtk_grid_view_new(GTK_SELECTION_MODEL(model), factory);
    gtk_grid_view_set_max_columns(GTK_GRID_VIEW(grid), 3);
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", grid,
                                                  "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
}
