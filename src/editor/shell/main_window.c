#include "editor/shell/main_window.h"

#include <glib/gi18n.h>

#include "editor/shell/asset_actions.h"
#include "editor/shell/asset_list.h"
#include "editor/shell/editors.h"
#include "editor/shell/export_actions.h"
#include "editor/shell/file_actions.h"
#include "editor/shell/preferences.h"
#include "editor/shell/problems_panel.h"
#include "editor/shell/recent.h"
#include "editor/shell/status_bar.h"
#include "editor/shell/welcome.h"
#include "editor/shell/window_actions.h"

struct _MainWindow {
    AdwApplicationWindow parent;
    Document *document;
    Page *pages[ASSET_KIND_COUNT];
    Page *page;

    AdwWindowTitle *title;
    AdwSplitButton *open_button;
    GtkWidget *history_buttons;
    GtkWidget *undo_button;
    GtkWidget *redo_button;
    GtkWidget *project_buttons;
    GtkWidget *play_button;
    AdwButtonContent *play_content;
    GtkStack *modes;
    GtkWidget *workspace;
    GtkPaned *panes;
    GtkStack *page_stack;
    GtkWidget *no_assets;
    AssetList *assets;
    ProblemsPanel *problems;
    StatusBar *status;
};

G_DEFINE_FINAL_TYPE(MainWindow, main_window, ADW_TYPE_APPLICATION_WINDOW)

static void show_status(MainWindow *self)
{
    const PageStatus *status = self->page ? page_status(self->page) : &(PageStatus){0};
    status_bar_show(self->status, status);
    adw_button_content_set_label(self->play_content, status->is_playing ? _("Stop") : _("Play"));
    adw_button_content_set_icon_name(self->play_content, status->is_playing
                                                             ? "media-playback-stop-symbolic"
                                                             : "media-playback-start-symbolic");
}

static Page *page_for(MainWindow *self, AssetKind kind)
{
    if (!self->pages[kind]) {
        self->pages[kind] = page_new(editor_for(kind)->page_type(), self->document);
        gtk_stack_add_child(self->page_stack, GTK_WIDGET(self->pages[kind]));
        g_signal_connect_object(self->pages[kind], "status-changed", G_CALLBACK(show_status), self,
                                G_CONNECT_SWAPPED);
    }
    return self->pages[kind];
}

static void show_asset(MainWindow *self)
{
    const Asset *asset = document_asset(self->document);
    Page *old = self->page;
    self->page = asset && editor_for(asset->kind) ? page_for(self, asset->kind) : NULL;
    if (old && old != self->page)
        GRAVEDIT_PAGE_GET_CLASS(old)->show(old, NULL);
    if (self->page)
        GRAVEDIT_PAGE_GET_CLASS(self->page)->show(self->page, asset);
    gtk_stack_set_visible_child(self->page_stack,
                                self->page ? GTK_WIDGET(self->page) : self->no_assets);
    gtk_widget_set_visible(self->play_button,
                           self->page && GRAVEDIT_PAGE_GET_CLASS(self->page)->play);
    show_status(self);

    /* Keys go to a page that has just come up, unless the user is stepping through the list. */
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    if (self->page && self->page != old && !GTK_IS_LIST_BOX_ROW(focus))
        gtk_widget_grab_focus(GTK_WIDGET(self->page));
}

static void show_title(MainWindow *self)
{
    const char *path = document_path(self->document);
    g_autofree char *title = g_strconcat(document_is_modified(self->document) ? "• " : "",
                                         document_name(self->document), NULL);
    g_autofree char *folder = path ? recent_folder_label(path) : NULL;
    adw_window_title_set_title(self->title, title);
    adw_window_title_set_subtitle(self->title, folder ? folder : _("Not saved yet"));
    if (g_strcmp0(gtk_window_get_title(GTK_WINDOW(self)), title) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
}

static void on_document_changed(MainWindow *self)
{
    gtk_stack_set_visible_child(self->modes, self->workspace);
    gtk_widget_set_visible(self->history_buttons, true);
    gtk_widget_set_visible(self->project_buttons, true);
    show_title(self);
    show_asset(self);
    window_actions_update(self);
}

static gboolean on_history_tooltip(GtkWidget *button, int x, int y, gboolean by_keyboard,
                                   GtkTooltip *tooltip, MainWindow *self)
{
    const History *history = document_history(self->document);
    const Change *change =
        button == self->undo_button ? history_next_undo(history) : history_next_redo(history);
    g_autofree char *text =
        g_strjoin("\n", gtk_widget_get_tooltip_text(button), change ? change->name : NULL, NULL);
    gtk_tooltip_set_text(tooltip, text);
    return true;
}

static gboolean on_any_event(GtkEventControllerLegacy *controller, GdkEvent *event,
                             MainWindow *self)
{
    const GdkModifierType buttons = GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK;
    const GdkEventType type = gdk_event_get_event_type(event);
    if ((type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) &&
        !(gdk_event_get_modifier_state(event) & buttons))
        document_end_gesture(self->document);
    return GDK_EVENT_PROPAGATE;
}

static void map(GtkWidget *widget)
{
    MainWindow *self = GRAVEDIT_MAIN_WINDOW(widget);
    /* A window that opens on a project never needs the welcome page. */
    if (document_is_blank(self->document) && !gtk_stack_get_child_by_name(self->modes, "welcome")) {
        gtk_stack_add_named(self->modes, g_object_new(GRAVEDIT_TYPE_WELCOME, NULL), "welcome");
        gtk_stack_set_visible_child_name(self->modes, "welcome");
    }
    GTK_WIDGET_CLASS(main_window_parent_class)->map(widget);
}

static gboolean close_request(GtkWindow *window)
{
    return !file_actions_may_close(GRAVEDIT_MAIN_WINDOW(window)) ||
           GTK_WINDOW_CLASS(main_window_parent_class)->close_request(window);
}

static void dispose(GObject *object)
{
    MainWindow *self = GRAVEDIT_MAIN_WINDOW(object);
    g_signal_handlers_disconnect_by_data(self->document, self);
    Page *page = g_steal_pointer(&self->page);
    if (page)
        GRAVEDIT_PAGE_GET_CLASS(page)->show(page, NULL);
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        if (self->pages[kind])
            g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->pages[kind]), self);
    }
    G_OBJECT_CLASS(main_window_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_object_unref(GRAVEDIT_MAIN_WINDOW(object)->document);
    G_OBJECT_CLASS(main_window_parent_class)->finalize(object);
}

static void main_window_class_init(MainWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    widget->map = map;

    g_type_ensure(GRAVEDIT_TYPE_ASSET_LIST);
    g_type_ensure(GRAVEDIT_TYPE_PROBLEMS_PANEL);
    g_type_ensure(GRAVEDIT_TYPE_STATUS_BAR);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "shell/main_window.ui");
    gtk_widget_class_bind_template_child(widget, MainWindow, title);
    gtk_widget_class_bind_template_child(widget, MainWindow, open_button);
    gtk_widget_class_bind_template_child(widget, MainWindow, history_buttons);
    gtk_widget_class_bind_template_child(widget, MainWindow, undo_button);
    gtk_widget_class_bind_template_child(widget, MainWindow, redo_button);
    gtk_widget_class_bind_template_child(widget, MainWindow, project_buttons);
    gtk_widget_class_bind_template_child(widget, MainWindow, play_button);
    gtk_widget_class_bind_template_child(widget, MainWindow, play_content);
    gtk_widget_class_bind_template_child(widget, MainWindow, modes);
    gtk_widget_class_bind_template_child(widget, MainWindow, workspace);
    gtk_widget_class_bind_template_child(widget, MainWindow, panes);
    gtk_widget_class_bind_template_child(widget, MainWindow, page_stack);
    gtk_widget_class_bind_template_child(widget, MainWindow, no_assets);
    gtk_widget_class_bind_template_child(widget, MainWindow, assets);
    gtk_widget_class_bind_template_child(widget, MainWindow, problems);
    gtk_widget_class_bind_template_child(widget, MainWindow, status);
    gtk_widget_class_bind_template_callback(widget, on_history_tooltip);
    gtk_widget_class_bind_template_callback(widget, on_any_event);
}

static void main_window_init(MainWindow *self)
{
    self->document = g_object_new(GRAVEDIT_TYPE_DOCUMENT, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_swapped(self->document, "changed", G_CALLBACK(on_document_changed), self);
    asset_list_attach(self->assets, self->document);
    problems_panel_attach(self->problems, self->document);
    status_bar_attach(self->status, self->document);
    adw_split_button_set_menu_model(self->open_button, recent_menu());
    preferences_remember("window-width", self, "default-width");
    preferences_remember("window-height", self, "default-height");
    preferences_remember("window-maximized", self, "maximized");
    preferences_remember("list-width", self->panes, "position");
    preferences_remember("shows-problems", self->problems, "visible");

    g_autoptr(GPropertyAction) problems =
        g_property_action_new("problems", self->problems, "visible");
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(problems));
    asset_list_add_actions(self->assets, G_ACTION_MAP(self));
    asset_actions_add(self);
    file_actions_add(self);
    export_actions_add(self);
    window_actions_add(self);
}

MainWindow *main_window_new(GtkApplication *application)
{
    return g_object_new(GRAVEDIT_TYPE_MAIN_WINDOW, "application", application, NULL);
}

Document *main_window_document(MainWindow *self)
{
    return self->document;
}

Page *main_window_page(MainWindow *self)
{
    return self->page;
}

void main_window_flush_input(MainWindow *self)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    GtkWidget *spin = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON) : NULL;
    if (spin)
        gtk_spin_button_update(GTK_SPIN_BUTTON(spin));
}

void main_window_reveal(MainWindow *self, AssetId asset, const Place *place)
{
    document_select(self->document, asset);
    const Asset *shown = document_asset(self->document);
    if (shown && shown->id == asset && GRAVEDIT_PAGE_GET_CLASS(self->page)->reveal)
        GRAVEDIT_PAGE_GET_CLASS(self->page)->reveal(self->page, place);
}
