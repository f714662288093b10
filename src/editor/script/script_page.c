#include <glib/gi18n.h>

#include "compile/script/disassemble.h"
#include "compile/script/hints.h"
#include "compile/script/refactor.h"
#include "editor/script/script_parts.h"
#include "editor/shell/main_window.h"

G_DEFINE_FINAL_TYPE(ScriptPage, script_page, GRAVEDIT_TYPE_PAGE)

/* What is wrong with the cursor's line, or else what its statement does. */
static char *hint_at(ScriptPage *self, GtkTextIter cursor)
{
    const Diagnostic *diagnostic =
        script_view_diagnostic(self->source, gtk_text_iter_get_line(&cursor) + 1);
    if (self->played)
        return g_strdup(_("Click to act; right-click for a menu; F6 saves, F7 loads"));
    if (diagnostic)
        return g_strdup(diagnostic->message);
    GtkTextIter end = cursor;
    gtk_text_iter_set_line_offset(&cursor, 0);
    gtk_text_iter_forward_line(&end);
    g_autofree char *line = gtk_text_iter_get_text(&cursor, &end);
    const Statement *statement = line_statement(line);
    if (!statement)
        return g_strdup(_("Ctrl+Space lists what can go here"));
    return g_strdup_printf("%s %s  ·  %s", statement->word, statement->syntax, _(statement->help));
}

static void show_status(ScriptPage *self)
{
    const Compilation *compilation = script_view_compilation(self->source);
    const GtkTextIter cursor = script_view_cursor(self->source);
    const int size = compilation->bytecode.size;
    g_autofree char *place =
        g_strdup_printf(_("Line %d, column %d"), gtk_text_iter_get_line(&cursor) + 1,
                        gtk_text_iter_get_line_offset(&cursor) + 1);
    g_autofree char *hint = hint_at(self, cursor);
    g_autofree char *facts =
        g_strdup_printf(ngettext("%d byte of code", "%d bytes of code", (gulong)size), size);
    page_set_status(GRAVEDIT_PAGE(self), place, hint, compilation->error_count ? NULL : facts);
}

static void show_listing(ScriptPage *self)
{
    const Compilation *compilation = script_view_compilation(self->source);
    if (!gtk_widget_get_visible(self->listing_pane))
        return;
    g_autofree char *text = compilation->error_count ? g_strdup(_("The scripts have errors."))
                                                     : bytecode_disassemble(&compilation->bytecode);
    g_autofree char *shown = NULL;
    g_object_get(self->listing, "text", &shown, NULL);
    if (!g_str_equal(text, shown))
        gtk_text_buffer_set_text(self->listing, text, -1);
}

void script_page_update(ScriptPage *self)
{
    GActionMap *actions = G_ACTION_MAP(self->actions);
    if (self->played)
        gtk_widget_set_visible(self->listing_pane, false);
    gtk_widget_set_visible(self->play_pane, self->played != NULL);
    /* A walkthrough could not repeat a change made here. */
    gtk_widget_set_sensitive(GTK_WIDGET(self->watch), !self->is_recording);
    action_set_enabled(actions, "stop", self->played);
    action_set_enabled(actions, "restart", self->played && !self->is_recording);
    action_show_state(actions, "record", g_variant_new_boolean(self->is_recording));
    page_set_playing(GRAVEDIT_PAGE(self), self->played);
    if (script_view_compilation(self->source))
        show_status(self);
}

static gboolean grab_focus(GtkWidget *widget)
{
    ScriptPage *self = GRAVEDIT_SCRIPT_PAGE(widget);
    return gtk_widget_grab_focus(self->played ? GTK_WIDGET(self->game) : GTK_WIDGET(self->source));
}

static void attach(Page *page)
{
    ScriptPage *self = GRAVEDIT_SCRIPT_PAGE(page);
    script_view_attach(self->source, page_document(page));
    script_actions_add(self);
    script_page_update(self);
}

static void show(Page *page, const Asset *asset)
{
    ScriptPage *self = GRAVEDIT_SCRIPT_PAGE(page);
    if (asset)
        script_view_show(self->source, (const ScriptAsset *)asset);
    else
        script_playing_stop(self);
}

static void reveal(Page *page, const Place *place)
{
    ScriptPage *self = GRAVEDIT_SCRIPT_PAGE(page);
    if (place->kind == PLACE_LINE)
        script_view_go_to(self->source, place->line, place->column);
    gtk_widget_grab_focus(GTK_WIDGET(self->source));
}

static void play(Page *page, bool playing)
{
    if (playing)
        script_playing_start(GRAVEDIT_SCRIPT_PAGE(page), ASSET_NONE, false);
    else
        script_playing_finish(GRAVEDIT_SCRIPT_PAGE(page));
}

static void dispose(GObject *object)
{
    ScriptPage *self = GRAVEDIT_SCRIPT_PAGE(object);
    g_clear_object(&self->search);
    g_clear_object(&self->actions);
    G_OBJECT_CLASS(script_page_parent_class)->dispose(object);
}

static void script_page_class_init(ScriptPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    PageClass *page = GRAVEDIT_PAGE_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->grab_focus = grab_focus;
    page->commands = script_commands;
    page->attach = attach;
    page->show = show;
    page->reveal = reveal;
    page->play = play;

    g_type_ensure(GRAVEDIT_TYPE_SCRIPT_VIEW);
    g_type_ensure(GRAVEDIT_TYPE_STORY_VIEW);
    g_type_ensure(GRAVEDIT_TYPE_WATCH_GRID);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "script/script_page.ui");
    gtk_widget_class_bind_template_child(widget, ScriptPage, source);
    gtk_widget_class_bind_template_child(widget, ScriptPage, search_entry);
    gtk_widget_class_bind_template_child(widget, ScriptPage, outline_button);
    gtk_widget_class_bind_template_child(widget, ScriptPage, rename_popover);
    gtk_widget_class_bind_template_child(widget, ScriptPage, rename_entry);
    gtk_widget_class_bind_template_child(widget, ScriptPage, listing_pane);
    gtk_widget_class_bind_template_child(widget, ScriptPage, listing);
    gtk_widget_class_bind_template_child(widget, ScriptPage, play_pane);
    gtk_widget_class_bind_template_child(widget, ScriptPage, game);
    gtk_widget_class_bind_template_child(widget, ScriptPage, watch);
    gtk_widget_class_bind_template_callback(widget, show_status);
    gtk_widget_class_bind_template_callback(widget, show_listing);
    gtk_widget_class_bind_template_callback(widget, script_playing_follow);
}

static void script_page_init(ScriptPage *self)
{
    self->actions = g_simple_action_group_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}

void script_page_add_script(Document *document, GtkWidget *near)
{
    const Project *project = document_project(document);
    const bool is_first = project_count(project, ASSET_SCRIPT) == 0;
    g_autofree char *name =
        project_unused_name(project, ASSET_SCRIPT, is_first ? MAIN_SCRIPT_NAME : _("script"));
    const char *text = is_first ? _("# Statements outside a handler run at the start. F5 plays.\n"
                                    "write \"Hello!\"\n")
                                : _("# Handlers and routines go here.\n");
    document_add(document, &script_asset_new(name, text)->asset, _("New Script"));
}

static MainWindow *window_of(GtkWidget *near)
{
    return GRAVEDIT_MAIN_WINDOW(gtk_widget_get_root(near));
}

void script_page_open_handler(GtkWidget *near, AssetId scene, int hotspot)
{
    Document *document = main_window_document(window_of(near));
    g_autoptr(Project) project = project_copy(document_project(document));
    const Excerpt handler = project_find_or_add_handler(project, scene, hotspot);
    document_commit(document, project, _("New Handler"));
    main_window_reveal(window_of(near), handler.script->asset.id,
                       &(Place){PLACE_LINE, .line = handler.line, .column = handler.column});
}

void script_page_play_from(GtkWidget *near, AssetId scene)
{
    Document *document = main_window_document(window_of(near));
    const Project *project = document_project(document);
    const ScriptAsset *main_script = project_main_script(project);
    document_select(document, (main_script ? main_script : project_script(project, 0))->asset.id);
    script_playing_start(GRAVEDIT_SCRIPT_PAGE(main_window_page(window_of(near))), scene, false);
}
