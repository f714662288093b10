#include "editor/room/autoplay/gif_saving.h"

#include <glib/gi18n.h>

#include "editor/widgets/dialogs.h"
#include "formats/room/replay_gif.h"
#include "project/files.h"

typedef struct {
    GtkWidget *near;
    const Project *project;
    Room room;
    const Replay *replay;
    uint32_t steps;
    char *path;
} Saving;

static void saving_free(Saving *saving)
{
    g_object_unref(saving->near);
    project_unref(saving->project);
    replay_unref(saving->replay);
    g_free(saving->path);
    g_free(saving);
}

static void save(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    const Saving *saving = data;
    g_autoptr(GBytes) gif =
        replay_to_gif(saving->replay, saving->steps, &saving->room, saving->project);
    GError *error = NULL;
    if (file_write(saving->path, gif, &error))
        g_task_return_boolean(task, true);
    else
        g_task_return_error(task, error);
}

static void on_saved(GObject *source, GAsyncResult *result, void *data)
{
    Saving *saving = data;
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_filename_display_basename(saving->path);
    const bool is_saved = g_task_propagate_boolean(G_TASK(result), &error);
    const bool has_window = gtk_widget_get_root(saving->near) != NULL;
    if (has_window && is_saved)
        toast(saving->near, _("Saved “%s”"), name);
    else if (has_window)
        dialog_tell(saving->near, _("Could Not Save the GIF"), error->message);
    saving_free(saving);
    g_application_release(g_application_get_default());
}

static void on_path_chosen(const char *path, void *data)
{
    Saving *saving = data;
    if (!path) {
        saving_free(saving);
        return;
    }
    saving->path = g_strdup(path);
    g_application_hold(g_application_get_default());
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_saved, saving);
    g_task_set_task_data(task, saving, NULL);
    g_task_run_in_thread(task, save);
}

void gif_saving_begin(GtkWidget *near, Document *document, const RoomAsset *asset,
                      const Verdict *verdict)
{
    const Saving saving = {
        .near = g_object_ref(near),
        .project = project_ref(document_project(document)),
        .room = asset->room,
        .replay = replay_ref(verdict->replay),
        .steps = verdict->steps,
    };
    const char *path = document_path(document);
    g_autofree char *folder = path ? g_path_get_dirname(path) : NULL;
    g_autofree char *name =
        g_strconcat(*asset->asset.name ? asset->asset.name : _("Untitled"), ".gif", NULL);
    dialog_save(near, _("Save Replay as GIF"), folder, name, on_path_chosen,
                g_memdup2(&saving, sizeof saving));
}
