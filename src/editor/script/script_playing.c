/* Starting, following and stopping the adventure. */
#include <glib/gi18n.h>

#include "editor/script/script_parts.h"
#include "editor/widgets/dialogs.h"
#include "formats/script/walkthrough.h"
#include "project/files.h"
#include "project/scene/scene_asset.h"

static Document *document_of(ScriptPage *self)
{
    return page_document(GRAVEDIT_PAGE(self));
}

typedef struct {
    GtkWidget *window;
    GBytes *text;
} Recorded;

static void on_path_chosen(const char *path, void *data)
{
    g_autofree Recorded *recorded = data;
    g_autoptr(GtkWidget) window = recorded->window;
    g_autoptr(GBytes) text = recorded->text;
    g_autoptr(GError) error = NULL;
    if (path && file_write(path, text, &error))
        toast(window, _("Saved the walkthrough; “gravtool run --input” plays it"));
    else if (path)
        dialog_tell(window, _("Could Not Save the Walkthrough"), error->message);
}

static void offer_to_save(ScriptPage *self, char *walkthrough)
{
    Document *document = document_of(self);
    g_autofree char *folder =
        document_path(document) ? g_path_get_dirname(document_path(document)) : NULL;
    g_autofree char *name = g_strconcat(document_name(document), WALKTHROUGH_ENDING, NULL);
    const Recorded recorded = {g_object_ref(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self)))),
                               g_bytes_new_take(walkthrough, strlen(walkthrough))};
    dialog_save(recorded.window, _("Save Walkthrough"), folder, name, on_path_chosen,
                g_memdup2(&recorded, sizeof recorded));
}

void script_playing_stop(ScriptPage *self)
{
    if (!self->played)
        return;
    watch_grid_set_story(self->watch, NULL);
    g_autofree char *walkthrough = story_view_stop(self->game);
    g_clear_pointer(&self->played, project_unref);
    self->is_recording = false;
    script_view_set_running_line(self->source, 0);
    script_page_update(self);
    if (walkthrough && gtk_widget_get_mapped(GTK_WIDGET(self)))
        offer_to_save(self, g_steal_pointer(&walkthrough));
}

void script_playing_finish(ScriptPage *self)
{
    script_playing_stop(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->source));
    if (project_find(document_project(document_of(self)), self->first_scene))
        document_select(document_of(self), self->first_scene);
}

static void show_first_error(ScriptPage *self)
{
    const GArray *diagnostics = script_view_compile(self->source)->diagnostics;
    for (guint index = 0; index < diagnostics->len; index++) {
        const Diagnostic *diagnostic = &g_array_index(diagnostics, Diagnostic, index);
        const Excerpt excerpt = diagnostic->excerpt;
        if (!diagnostic->is_error)
            continue;
        toast(GTK_WIDGET(self), _("Cannot play: %s"), diagnostic->message);
        document_select(document_of(self), excerpt.script->asset.id);
        script_view_go_to(self->source, excerpt.line, excerpt.column);
        gtk_widget_grab_focus(GTK_WIDGET(self->source));
        return;
    }
}

void script_playing_start(ScriptPage *self, AssetId first_scene, bool records)
{
    script_playing_stop(self);
    const Project *project = document_project(document_of(self));
    g_autoptr(GError) error = NULL;
    Shipment *shipment = shipment_make(project, &error);
    if (!shipment) {
        if (script_view_compile(self->source)->error_count > 0)
            show_first_error(self);
        else
            dialog_tell(GTK_WIDGET(self), _("Could Not Play"), error->message);
        return;
    }
    const SceneAsset *scene = project_find_scene(project, first_scene);
    const bool is_place = scene && scene->kind != SCENE_INTERFACE;
    self->played = project_ref(project);
    self->first_scene = first_scene;
    self->is_recording = records;
    story_view_start(self->game, shipment,
                     is_place ? project_position(project, &scene->asset) + 1 : 0, records);
    watch_grid_set_story(self->watch, story_view_story(self->game));
    script_page_update(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->game));
}

/* The document's version of a script that is playing; NULL once it has been edited. */
static const ScriptAsset *unedited(ScriptPage *self, int position)
{
    const ScriptAsset *played = project_script(self->played, position);
    const ScriptAsset *script =
        project_find_script(document_project(document_of(self)), played->asset.id);
    return script == played ? script : NULL;
}

static void report_failure(ScriptPage *self, const Story *story, const ScriptAsset *script,
                           int line)
{
    g_autoptr(GError) error = NULL;
    story_check(story, &error);
    toast(GTK_WIDGET(self), _("The game has stopped: %s"), error->message);
    script_playing_stop(self);
    if (script) {
        document_select(document_of(self), script->asset.id);
        script_view_go_to(self->source, line, 1);
    }
    gtk_widget_grab_focus(GTK_WIDGET(self->source));
}

/* It turns to another script only for what the player has set off, and never while one types. */
void script_playing_follow(ScriptPage *self)
{
    const Story *story = story_view_story(self->game);
    SourceLine line;
    const ScriptAsset *script = story_line(story, &line) ? unedited(self, line.script) : NULL;
    if (story->state == STORY_FAILED) {
        report_failure(self, story, script, line.line);
    } else if (story->state == STORY_QUIT) {
        toast(GTK_WIDGET(self), _("The game has ended"));
        script_playing_finish(self);
    } else {
        if (script && !story_is_open(story) && gtk_widget_is_focus(GTK_WIDGET(self->game)) &&
            document_asset(document_of(self)) != &script->asset)
            document_select(document_of(self), script->asset.id);
        const bool is_shown = script && document_asset(document_of(self)) == &script->asset;
        script_view_set_running_line(self->source, is_shown ? line.line : 0);
        watch_grid_refresh(self->watch);
    }
}
