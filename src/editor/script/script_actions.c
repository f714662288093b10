#include <glib/gi18n.h>

#include "compile/script/refactor.h"
#include "compile/script/token.h"
#include "editor/script/script_parts.h"
#include "editor/widgets/dialogs.h"

const Command script_commands[] = {
    {"script.find", N_("Find in Script"), "<Control>g", KEYS_FIRST},
    {"script.outline", N_("Go to Handler"), "<Control>j", KEYS_FIRST},
    {"script.rename", N_("Rename Variable, Item, Timer or Routine"), "<Control>r", KEYS_FIRST},
    {"script.listing", N_("Show Bytecode"), "<Control>b", KEYS_FIRST},
    {"script.restart", N_("Restart the Game"), "<Shift>F5", KEYS_FIRST},
    {"script.record", N_("Record a Walkthrough"), "<Control>F5", KEYS_FIRST},
    {"script.stop", N_("Stop"), "Escape"},
    {0},
};

/* Finding */

static void find_from(ScriptPage *self, bool passes_selection, bool goes_back)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->source));
    GtkTextIter start, end;
    gtk_text_buffer_get_selection_bounds(buffer, &start, &end);
    const GtkTextIter from = passes_selection ? end : start;
    if (!(goes_back ? gtk_source_search_context_backward
                    : gtk_source_search_context_forward)(self->search, &from, &start, &end, NULL))
        return;
    script_view_go_to(self->source, gtk_text_iter_get_line(&start) + 1,
                      gtk_text_iter_get_line_offset(&start) + 1);
    gtk_text_buffer_select_range(buffer, &start, &end);
}

static void on_search_changed(ScriptPage *self)
{
    gtk_source_search_settings_set_search_text(
        gtk_source_search_context_get_settings(self->search),
        gtk_editable_get_text(GTK_EDITABLE(self->search_entry)));
    find_from(self, false, false);
}

static void on_next_match(ScriptPage *self)
{
    find_from(self, true, false);
}

static void on_previous_match(ScriptPage *self)
{
    find_from(self, false, true);
}

static void on_stop_search(ScriptPage *self)
{
    gtk_editable_set_text(GTK_EDITABLE(self->search_entry), "");
    gtk_widget_grab_focus(GTK_WIDGET(self->source));
}

static void on_find(GSimpleAction *action, GVariant *parameter, void *data)
{
    ScriptPage *self = data;
    gtk_widget_grab_focus(GTK_WIDGET(self->search_entry));
    on_next_match(self);
}

static void fill_outline(GtkMenuButton *button, void *data)
{
    const ScriptAsset *script = (const ScriptAsset *)document_asset(page_document(data));
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append(menu, _("Start"), "script.go-to(1)");
    int line = 1;
    for (Token word = token_at(script->text); word.kind != TOKEN_END; line++) {
        if (token_is(word, "on") || token_is(word, "routine")) {
            g_autoptr(GString) label =
                g_string_new_len(word.start, (gssize)strcspn(word.start, "\n"));
            g_autofree char *action = g_strdup_printf("script.go-to(%d)", line);
            g_string_replace(label, "_", "__", 0);
            g_menu_append(menu, label->str, action);
        }
        word = token_after(token_line_end(word));
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void on_outline(GSimpleAction *action, GVariant *parameter, void *data)
{
    gtk_menu_button_popup(GRAVEDIT_SCRIPT_PAGE(data)->outline_button);
}

static void on_go_to(GSimpleAction *action, GVariant *line, void *data)
{
    ScriptPage *self = data;
    script_view_go_to(self->source, g_variant_get_int32(line), 1);
    gtk_widget_grab_focus(GTK_WIDGET(self->source));
}

/* Renaming */

static const Entity *declared_at_cursor(ScriptPage *self)
{
    const ScriptAsset *script =
        (const ScriptAsset *)document_asset(page_document(GRAVEDIT_PAGE(self)));
    const GtkTextIter cursor = script_view_cursor(self->source);
    const char *at = g_utf8_offset_to_pointer(script->text, gtk_text_iter_get_offset(&cursor));
    return compilation_declared_at(script_view_compile(self->source), script->asset.id,
                                   (int)(at - script->text));
}

static void on_rename(GSimpleAction *action, GVariant *parameter, void *data)
{
    ScriptPage *self = data;
    const Entity *entity = declared_at_cursor(self);
    if (!entity) {
        toast(data, _("Put the cursor on a variable, an item, a timer or a routine"));
        return;
    }
    gtk_editable_set_text(self->rename_entry, entity->symbol.name);
    gtk_popover_popup(self->rename_popover);
    gtk_widget_grab_focus(GTK_WIDGET(self->rename_entry));
}

static void on_name_entered(ScriptPage *self)
{
    Document *document = page_document(GRAVEDIT_PAGE(self));
    const Entity *entity = declared_at_cursor(self);
    const GtkTextIter cursor = script_view_cursor(self->source);
    const int line = gtk_text_iter_get_line(&cursor) + 1;
    const int column = gtk_text_iter_get_line_offset(&cursor) + 1;
    g_autoptr(Project) project = project_copy(document_project(document));
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->rename_entry)));
    g_autoptr(GError) error = NULL;
    if (entity && !project_rename_declared(project, script_view_compilation(self->source), entity,
                                           name, &error)) {
        toast(GTK_WIDGET(self), "%s", error->message);
        return;
    }
    gtk_popover_popdown(self->rename_popover);
    document_commit(document, project, _("Rename"));
    script_view_go_to(self->source, line, column);
    gtk_widget_grab_focus(GTK_WIDGET(self->source));
}

/* Playing */

static void on_restart(GSimpleAction *action, GVariant *parameter, void *data)
{
    script_playing_start(data, GRAVEDIT_SCRIPT_PAGE(data)->first_scene, false);
}

static void on_record(GSimpleAction *action, GVariant *parameter, void *data)
{
    if (GRAVEDIT_SCRIPT_PAGE(data)->is_recording)
        script_playing_finish(data);
    else
        script_playing_start(data, ASSET_NONE, true);
}

static void on_stop(GSimpleAction *action, GVariant *parameter, void *data)
{
    script_playing_finish(data);
}

void script_actions_add(ScriptPage *self)
{
    static const GActionEntry actions[] = {
        {"find", on_find},     {"outline", on_outline}, {"go-to", on_go_to, "i"},
        {"rename", on_rename}, {"restart", on_restart}, {"record", on_record, NULL, "false"},
        {"stop", on_stop},
    };
    GActionMap *map = G_ACTION_MAP(self->actions);
    g_action_map_add_action_entries(map, actions, G_N_ELEMENTS(actions), self);
    g_autoptr(GPropertyAction) listing =
        g_property_action_new("listing", self->listing_pane, "visible");
    g_action_map_add_action(map, G_ACTION(listing));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "script", G_ACTION_GROUP(map));

    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->source));
    self->search = gtk_source_search_context_new(GTK_SOURCE_BUFFER(buffer), NULL);
    gtk_source_search_settings_set_wrap_around(gtk_source_search_context_get_settings(self->search),
                                               true);
    g_object_connect(self->search_entry, "swapped-signal::changed", on_search_changed, self,
                     "swapped-signal::activate", on_next_match, self,
                     "swapped-signal::previous-match", on_previous_match, self,
                     "swapped-signal::stop-search", on_stop_search, self, NULL);
    g_signal_connect_swapped(self->rename_entry, "activate", G_CALLBACK(on_name_entered), self);
    gtk_menu_button_set_create_popup_func(self->outline_button, fill_outline, self, NULL);
}
