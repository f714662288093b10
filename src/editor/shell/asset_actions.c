#include "editor/shell/asset_actions.h"

#include <glib/gi18n.h>

#include "editor/shell/editors.h"
#include "editor/widgets/dialogs.h"
#include "project/references.h"

static void on_add(GSimpleAction *action, GVariant *key, void *window)
{
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        if (editor_for(kind) &&
            g_str_equal(asset_class(kind)->key, g_variant_get_string(key, NULL)))
            editor_for(kind)->add(main_window_document(window), window);
    }
}

static void on_add_alike(GSimpleAction *action, GVariant *parameter, void *window)
{
    Document *document = main_window_document(window);
    const Asset *shown = document_asset(document);
    editor_for(shown ? shown->kind : ASSET_ROOM)->add(document, window);
}

static void on_duplicate(GSimpleAction *action, GVariant *parameter, void *window)
{
    Document *document = main_window_document(window);
    g_autoptr(Project) project = project_copy(document_project(document));
    const AssetId copy = project_duplicate(project, document_asset(document)->id);
    document_commit(document, project, _("Duplicate"));
    document_select(document, copy);
}

static void on_delete(GSimpleAction *action, GVariant *parameter, void *window)
{
    Document *document = main_window_document(window);
    const Asset *asset = document_asset(document);
    g_autofree char *text = g_strdup_printf(_("Deleted “%s”"), asset->name);
    g_autoptr(Project) project = project_copy(document_project(document));
    g_autoptr(GError) error = NULL;
    if (!project_delete(project, asset->id, &error)) {
        dialog_tell(window, _("Could Not Delete"), error->message);
        return;
    }
    document_commit(document, project, _("Delete"));
    toast_with_action(window, text, _("_Undo"), "win.undo");
}

static void on_move(GSimpleAction *action, GVariant *distance, void *window)
{
    Document *document = main_window_document(window);
    const Asset *asset = document_asset(document);
    g_autoptr(Project) project = project_copy(document_project(document));
    project_move(project, asset->id,
                 project_position(project, asset) + g_variant_get_int32(distance));
    document_commit(document, project, _("Reorder"));
}

static void on_step(GSimpleAction *action, GVariant *parameter, void *window)
{
    Document *document = main_window_document(window);
    const Project *project = document_project(document);
    const Asset *shown = document_asset(document);
    const int direction = g_variant_get_int32(parameter);
    const Asset *next =
        project_nth(project, shown->kind, project_position(project, shown) + direction);
    for (int kind = (int)shown->kind + direction; !next && kind >= 0 && kind < ASSET_KIND_COUNT;
         kind += direction) {
        const int last = project_count(project, (AssetKind)kind) - 1;
        next = project_nth(project, (AssetKind)kind, direction > 0 ? 0 : last);
    }
    if (next)
        document_select(document, next->id);
}

void asset_actions_add(MainWindow *window)
{
    static const GActionEntry actions[] = {
        {"add", on_add, "s"},  {"add-alike", on_add_alike}, {"duplicate", on_duplicate},
        {"delete", on_delete}, {"move", on_move, "i"},      {"step", on_step, "i"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
}
