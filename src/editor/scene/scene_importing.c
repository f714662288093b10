#include <glib/gi18n.h>

#include "editor/scene/scene_actions.h"
#include "editor/widgets/dialogs.h"
#include "formats/sprite/sprite_import.h"
#include "project/files.h"

static GListStore *picture_filters(void)
{
    g_autoptr(GtkFileFilter) pictures = gtk_file_filter_new();
    gtk_file_filter_set_name(pictures, _("Pictures"));
    for (const Format *const *format = formats; *format; format++) {
        if (!option_find((*format)->import_options, option_frame.name) || (*format)->needs_id)
            continue;
        for (const char *const *ending = (*format)->endings; *ending; ending++)
            gtk_file_filter_add_suffix(pictures, *ending + 1);
    }
    GListStore *filters = g_list_store_new(GTK_TYPE_FILE_FILTER);
    g_list_store_append(filters, pictures);
    return filters;
}

static void on_chosen(const char *path, void *data)
{
    g_autoptr(SceneSession) session = data;
    if (!path)
        return;
    GtkWidget *canvas = GTK_WIDGET(session->canvas);
    g_autoptr(GError) error = NULL;
    g_autoptr(Import) import = import_open(path, NULL, &error);
    if (import) {
        import->subject = session->scene->asset.id;
        settings_set(import->settings, option_as.name,
                     session->layer == SCENE_LAYER_HOTSPOTS ? "click-map"
                     : session->layer == SCENE_LAYER_FLOOR  ? "walk-map"
                                                            : "scene");
    }
    if (!import || !import_run(import, session->project, &error)) {
        dialog_tell(canvas, _("Could Not Read the File"), error->message);
        return;
    }
    g_autofree char *name = path_stem(path);
    document_commit(session->document, import->project, _("Import"));
    toast(canvas, _("Imported “%s”"), name);
    dialog_tell_notes(canvas, _("Imported With Changes"), import->notes);
}

void scene_import_layer(SceneSession *session)
{
    dialog_open(GTK_WIDGET(session->canvas), _("Import"), picture_filters(), on_chosen,
                g_object_ref(session));
}
