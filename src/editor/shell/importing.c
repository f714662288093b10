#include "editor/shell/importing.h"

#include <glib/gi18n.h>

#include "editor/shell/file_actions.h"
#include "editor/shell/recent.h"
#include "editor/widgets/dialogs.h"
#include "formats/import.h"
#include "project/files.h"

static void adopt(MainWindow *window, const Import *import, ImportKind kind)
{
    g_autofree char *name = path_stem(import->path);
    if (kind == IMPORT_AS_NEW_PROJECT) {
        file_actions_show(window, import->project, NULL, name);
        recent_add(import->path);
    } else {
        Document *document = main_window_document(window);
        document_commit(document, import->project, _("Import"));
        document_select(document, import->first);
        toast(GTK_WIDGET(window), _("Imported “%s”"), name);
    }
    dialog_tell_notes(GTK_WIDGET(window), _("Imported With Changes"), import->notes);
}

void importing_start(MainWindow *window, const char *path, ImportKind kind)
{
    g_autoptr(Project) empty = project_new();
    const Project *project =
        kind == IMPORT_AS_NEW_PROJECT ? empty : document_project(main_window_document(window));
    g_autoptr(GError) error = NULL;
    g_autoptr(Import) import = import_open(path, NULL, &error);
    if (import && import_run(import, project, &error))
        adopt(window, import, kind);
    else
        dialog_tell(GTK_WIDGET(window), _("Could Not Read the File"), error->message);
}
