#include "editor/shell/asset_list.h"

#include <glib/gi18n.h>

#include "editor/shell/asset_row.h"
#include "editor/shell/editors.h"
#include "editor/widgets/commands.h"
#include "project/references.h"

/* A thumbnail may depend on other assets, such as a palette. All are redrawn once edits pause. */
enum { REDRAW_DELAY_MS = 400 };

/* When a project opens, a longer list is folded, unless it has the asset being shown. */
enum { UNFOLDED_ROWS_MAX = 6 };

struct _AssetList {
    AdwBin parent;
    Document *document;                  /* the window's */
    GtkListBox *lists[ASSET_KIND_COUNT]; /* NULL for a kind that is not shown */
    const Project *listed;               /* NULL until one is opened */
    AssetRow *selected;
    guint redraw_timer;
    bool is_updating;

    GtkEditable *search;
    GtkScrolledWindow *scroller;
    GtkBox *sections;
    GtkPopover *menu;
    GtkPopover *renamer;
    GtkEditable *new_name;
    GtkWidget *name_taken;
};

G_DEFINE_FINAL_TYPE(AssetList, asset_list, ADW_TYPE_BIN)

static void for_each_row(AssetList *self, void (*visit)(AssetRow *row))
{
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        GtkListBoxRow *row = NULL;
        for (int position = 0; self->lists[kind] &&
                               (row = gtk_list_box_get_row_at_index(self->lists[kind], position));
             position++)
            visit(GRAVEDIT_ASSET_ROW(row));
    }
}

static gboolean redraw_all(void *data)
{
    AssetList *self = data;
    self->redraw_timer = 0;
    for_each_row(self, asset_row_redraw);
    return G_SOURCE_REMOVE;
}

/* Whatever moves rows into sight, be it scrolling, folding or a search, leads here. */
static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    for_each_row(GRAVEDIT_ASSET_LIST(widget), asset_row_catch_up);
    GTK_WIDGET_CLASS(asset_list_parent_class)->snapshot(widget, snapshot);
}

static void plan_redraw(AssetList *self)
{
    const Project *project = document_project(self->document);
    if (self->listed && self->listed != project) {
        g_clear_handle_id(&self->redraw_timer, g_source_remove);
        self->redraw_timer = g_timeout_add(REDRAW_DELAY_MS, redraw_all, self);
    }
    g_clear_pointer(&self->listed, project_unref);
    self->listed = project_ref(project);
}

static gboolean scroll_to_selected(GtkWidget *widget, GdkFrameClock *clock, void *unused)
{
    AssetList *self = GRAVEDIT_ASSET_LIST(widget);
    graphene_rect_t bounds;
    if (!self->selected ||
        !gtk_widget_compute_bounds(GTK_WIDGET(self->selected), GTK_WIDGET(self->sections), &bounds))
        return G_SOURCE_REMOVE;
    /* A new row has no place until after the next layout. */
    if (gtk_widget_get_height(GTK_WIDGET(self->selected)) == 0)
        return gtk_widget_get_mapped(GTK_WIDGET(self->selected));
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller), bounds.origin.y,
                              bounds.origin.y + bounds.size.height);
    return G_SOURCE_REMOVE;
}

/* Rows stay where they are and are given other assets, so a reordering creates no widgets. */
static AssetRow *show_kind(AssetList *self, AssetKind kind, const Asset *shown)
{
    const Project *project = document_project(self->document);
    const int count = project_count(project, kind);
    GtkListBox *list = self->lists[kind];
    for (GtkListBoxRow *spare; (spare = gtk_list_box_get_row_at_index(list, count));)
        gtk_list_box_remove(list, GTK_WIDGET(spare));

    if (!self->listed)
        gtk_widget_set_visible(GTK_WIDGET(list), count <= UNFOLDED_ROWS_MAX);

    AssetRow *selected = NULL;
    for (int position = 0; position < count; position++) {
        const Asset *asset = project_nth(project, kind, position);
        AssetRow *row = GRAVEDIT_ASSET_ROW(gtk_list_box_get_row_at_index(list, position));
        const bool is_new = !row;
        if (is_new)
            row = asset_row_new(self->document);
        asset_row_show(row, asset, position);
        if (is_new)
            gtk_list_box_append(list, GTK_WIDGET(row));
        if (asset == shown)
            selected = row;
    }
    if (GTK_LIST_BOX_ROW(selected) != gtk_list_box_get_selected_row(list))
        gtk_list_box_select_row(list, GTK_LIST_BOX_ROW(selected));
    if (*gtk_editable_get_text(self->search))
        gtk_list_box_invalidate_filter(list);
    return selected;
}

static void on_document_changed(AssetList *self)
{
    const Asset *shown = document_asset(self->document);
    const AssetRow *before = g_steal_pointer(&self->selected);
    self->is_updating = true;
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        AssetRow *selected = self->lists[kind] ? show_kind(self, kind, shown) : NULL;
        if (selected)
            self->selected = selected;
    }
    self->is_updating = false;
    if (self->selected && self->selected != before) {
        gtk_widget_set_visible(GTK_WIDGET(self->lists[shown->kind]), true);
        gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_selected, NULL, NULL);
    }
    plan_redraw(self);
}

static void on_row_selected(AssetList *self, AssetRow *row)
{
    if (row && !self->is_updating)
        document_select(self->document, asset_row_asset(row)->id);
}

static gboolean matches(GtkListBoxRow *row, void *search)
{
    return g_str_match_string(gtk_editable_get_text(search),
                              asset_row_asset(GRAVEDIT_ASSET_ROW(row))->name, true);
}

static void on_search_changed(AssetList *self)
{
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        if (self->lists[kind]) {
            gtk_list_box_invalidate_filter(self->lists[kind]);
            gtk_widget_set_visible(GTK_WIDGET(self->lists[kind]), true);
        }
    }
}

static void pop_up_at_selected(AssetList *self, GtkPopover *popover)
{
    graphene_rect_t bounds;
    if (gtk_widget_compute_bounds(GTK_WIDGET(self->selected), GTK_WIDGET(self), &bounds)) {
        const int lowest = gtk_widget_get_height(GTK_WIDGET(self)) - (int)bounds.size.height;
        const GdkRectangle area = {(int)bounds.origin.x, CLAMP((int)bounds.origin.y, 0, lowest),
                                   (int)bounds.size.width, (int)bounds.size.height};
        gtk_popover_set_pointing_to(popover, &area);
    }
    gtk_popover_popup(popover);
}

static void on_rename(GSimpleAction *action, GVariant *parameter, void *data)
{
    AssetList *self = data;
    gtk_editable_set_text(self->new_name, document_asset(self->document)->name);
    gtk_widget_set_visible(self->name_taken, false);
    pop_up_at_selected(self, self->renamer);
    gtk_widget_grab_focus(GTK_WIDGET(self->new_name));
}

static void on_name_entered(AssetList *self)
{
    const Asset *asset = document_asset(self->document);
    const char *name = gtk_editable_get_text(self->new_name);
    g_autoptr(Project) project = project_copy(document_project(self->document));
    if (!project_rename(project, asset->id, name)) {
        gtk_widget_set_visible(self->name_taken, true);
        return;
    }
    gtk_popover_popdown(self->renamer);
    document_commit(self->document, project, _("Rename"));
}

static void on_pressed(GtkGestureClick *click, int count, double x, double y, AssetList *self)
{
    GtkWidget *target = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
    GtkWidget *row = target ? gtk_widget_get_ancestor(target, GRAVEDIT_TYPE_ASSET_ROW) : NULL;
    const guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(click));
    if (!row || gtk_widget_get_ancestor(target, GTK_TYPE_SWITCH))
        return;
    if (button == GDK_BUTTON_SECONDARY) {
        on_row_selected(self, GRAVEDIT_ASSET_ROW(row));
        pop_up_at_selected(self, self->menu);
    } else if (count == 2) {
        gtk_gesture_set_state(GTK_GESTURE(click), GTK_EVENT_SEQUENCE_CLAIMED);
        on_rename(NULL, NULL, self);
    }
}

static void on_find(GSimpleAction *action, GVariant *parameter, void *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(GRAVEDIT_ASSET_LIST(self)->search));
}

static void add_section(AssetList *self, AssetKind kind)
{
    const Editor *editor = editor_for(kind);
    GtkWidget *add =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", "list-add-symbolic", "focus-on-click", false,
                     "has-frame", false, "action-target",
                     g_variant_new_string(asset_class(kind)->key), "action-name", "win.add", NULL);
    widget_set_label(add, _(editor->add_label));
    GtkCenterBox *heading = GTK_CENTER_BOX(gtk_center_box_new());
    GtkWidget *fold = g_object_new(GTK_TYPE_EXPANDER, "label", _(editor->heading), "expanded", true,
                                   "valign", GTK_ALIGN_CENTER, NULL);
    gtk_center_box_set_start_widget(heading, fold);
    gtk_center_box_set_end_widget(heading, add);
    gtk_widget_add_css_class(GTK_WIDGET(heading), "section-heading");
    gtk_box_append(self->sections, GTK_WIDGET(heading));

    GtkListBox *list = self->lists[kind] = GTK_LIST_BOX(gtk_list_box_new());
    gtk_widget_add_css_class(GTK_WIDGET(list), "navigation-sidebar");
    g_object_bind_property(fold, "expanded", list, "visible", G_BINDING_BIDIRECTIONAL);
    gtk_list_box_set_filter_func(list, matches, self->search, NULL);
    g_signal_connect_swapped(list, "row-selected", G_CALLBACK(on_row_selected), self);
    gtk_box_append(self->sections, GTK_WIDGET(list));
}

static void dispose(GObject *object)
{
    AssetList *self = GRAVEDIT_ASSET_LIST(object);
    self->is_updating = true;
    g_clear_handle_id(&self->redraw_timer, g_source_remove);
    g_clear_pointer(&self->listed, project_unref);
    gtk_widget_dispose_template(GTK_WIDGET(self), GRAVEDIT_TYPE_ASSET_LIST);
    G_OBJECT_CLASS(asset_list_parent_class)->dispose(object);
}

static void asset_list_class_init(AssetListClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->snapshot = snapshot;
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "shell/asset_list.ui");
    gtk_widget_class_bind_template_child(widget, AssetList, search);
    gtk_widget_class_bind_template_child(widget, AssetList, scroller);
    gtk_widget_class_bind_template_child(widget, AssetList, sections);
    gtk_widget_class_bind_template_child(widget, AssetList, menu);
    gtk_widget_class_bind_template_child(widget, AssetList, renamer);
    gtk_widget_class_bind_template_child(widget, AssetList, new_name);
    gtk_widget_class_bind_template_child(widget, AssetList, name_taken);
    gtk_widget_class_bind_template_callback(widget, on_search_changed);
    gtk_widget_class_bind_template_callback(widget, on_name_entered);
    gtk_widget_class_bind_template_callback(widget, on_pressed);
}

static void asset_list_init(AssetList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        if (editor_for(kind))
            add_section(self, kind);
    }
}

void asset_list_attach(AssetList *self, Document *document)
{
    self->document = document;
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
}

void asset_list_add_actions(AssetList *self, GActionMap *window)
{
    static const GActionEntry actions[] = {{"rename", on_rename}, {"find", on_find}};
    g_action_map_add_action_entries(window, actions, G_N_ELEMENTS(actions), self);
}
