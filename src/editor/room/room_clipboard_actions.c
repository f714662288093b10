#include <glib/gi18n.h>

#include "editor/room/room_actions.h"
#include "editor/room/room_page.h"
#include "editor/widgets/dialogs.h"
#include "formats/room/room_formats.h"

/* The selection if there is one, or else the whole room. */
static void on_copy(GSimpleAction *action, GVariant *parameter, void *page)
{
    const RoomSession *session = room_page_session(page);
    const bool is_whole = selection_is_empty(&session->selection);
    const Room part = selection_alone(&session->selection);
    RoomAsset *asset = is_whole ? asset_copy(&session->asset->asset) : room_asset_new(&part);
    g_autoptr(GBytes) bytes = room_to_text(asset);
    asset_unref(&asset->asset);

    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(page), text);
    if (is_whole)
        toast(page, _("Copied the whole room"));
}

static void on_cut(GSimpleAction *action, GVariant *parameter, void *page)
{
    if (selection_is_empty(&room_page_session(page)->selection)) {
        toast(page, _("Select bricks to cut first"));
        return;
    }
    on_copy(action, parameter, page);
    gtk_widget_activate_action(page, "room.clear", NULL);
}

/* NULL, after telling why, if the clipboard holds no room or the page has moved on. */
static RoomAsset *finish_reading(GtkWidget *page, GObject *clipboard, GAsyncResult *result)
{
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!gtk_widget_get_mapped(page))
        return NULL;
    g_autoptr(GBytes) bytes = g_bytes_new(text, text ? strlen(text) : 0);
    g_autoptr(GError) error = NULL;
    RoomAsset *room = room_from_text(bytes, &error);
    if (!room)
        dialog_tell(page, _("Could Not Paste a Room"), error->message);
    return room;
}

static void paste_bricks(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autoptr(GtkWidget) page = data;
    RoomAsset *pasted = finish_reading(page, clipboard, result);
    if (!pasted)
        return;
    RoomSession *session = room_page_session(data);
    gtk_widget_activate_action(page, "room.tool", "s", "select");
    session->selection = selection_paste(&session->asset->room, &pasted->room);
    asset_unref(&pasted->asset);
    const Room room = selection_merged(&session->selection);
    room_session_commit(session, &room, _("Paste"), NULL);
}

static void paste_room(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autoptr(GtkWidget) page = data;
    RoomAsset *pasted = finish_reading(page, clipboard, result);
    if (pasted)
        document_add(page_document(data), &pasted->asset, _("Paste Room"));
}

static void on_paste(GSimpleAction *action, GVariant *parameter, void *page)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(page), NULL, paste_bricks,
                                  g_object_ref(page));
}

static void on_paste_room(GSimpleAction *action, GVariant *parameter, void *page)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(page), NULL, paste_room,
                                  g_object_ref(page));
}

void room_clipboard_actions_add(GActionMap *actions, GtkWidget *page)
{
    static const GActionEntry entries[] = {
        {"copy", on_copy},
        {"cut", on_cut},
        {"paste", on_paste},
        {"paste-room", on_paste_room},
    };
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), page);
}
