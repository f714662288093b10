#include <glib/gi18n.h>

#include "editor/room/autoplay/difficulty_chart.h"
#include "editor/room/autoplay/generator_dialog.h"
#include "editor/room/autoplay/gif_saving.h"
#include "editor/room/room_actions.h"
#include "editor/room/room_page.h"
#include "editor/widgets/dialogs.h"

/* In the order of Heat. */
static const char *const heat_words[] = {"visits", "last-bricks", "losses", "none", NULL};

static void on_watch(GSimpleAction *action, GVariant *parameter, void *page)
{
    RoomSession *session = room_page_session(page);
    const Verdict *verdict = session->verdict;
    playback_watch(&session->playback, &session->asset->room, verdict->replay, verdict->steps);
    session->aim.is_set = session->aim.is_ray = false;
    room_session_changed(session);
}

static void on_keep(GSimpleAction *action, GVariant *parameter, void *page)
{
    const RoomSession *session = room_page_session(page);
    g_autoptr(Project) project = project_copy(document_project(session->document));
    room_keep_replay(project_edit(project, session->asset->asset.id), session->verdict->replay);
    document_commit(session->document, project, _("Keep Replay"));
    toast(page, _("The replay is kept with the room"));
}

static void on_save_gif(GSimpleAction *action, GVariant *parameter, void *page)
{
    const RoomSession *session = room_page_session(page);
    gif_saving_begin(page, session->document, session->asset, session->verdict);
}

static void on_heat(GSimpleAction *action, GVariant *word, void *page)
{
    RoomSession *session = room_page_session(page);
    const int index = action_word_index(word, heat_words);
    session->viewpoint.shows_heat = index < HEAT_COUNT;
    session->viewpoint.heat = (Heat)(index % HEAT_COUNT);
    room_session_changed(session);
}

static void on_chart(GSimpleAction *action, GVariant *parameter, void *page)
{
    difficulty_chart_open(GTK_WINDOW(gtk_widget_get_root(page)), page_document(page));
}

static void on_generate(GSimpleAction *action, GVariant *parameter, void *page)
{
    generator_dialog_open(GTK_WINDOW(gtk_widget_get_root(page)), page_document(page));
}

void room_autoplay_actions_add(GActionMap *actions, GtkWidget *page)
{
    static const GActionEntry entries[] = {
        {"watch", on_watch},          {"keep-replay", on_keep}, {"save-gif", on_save_gif},
        {"heat", on_heat, "s", "''"}, {"chart", on_chart},      {"generate", on_generate},
    };
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), page);
}

void room_autoplay_actions_update(GActionMap *actions, const RoomSession *session)
{
    const Verdict *verdict = session->verdict;
    const Replay *win = verdict ? verdict->replay : NULL;
    action_set_enabled(actions, "watch", win != NULL);
    action_set_enabled(actions, "save-gif", win != NULL);
    action_set_enabled(actions, "keep-replay", win && !replay_equal(win, session->asset->replay));

    const Viewpoint *viewpoint = &session->viewpoint;
    const int heat = viewpoint->shows_heat ? (int)viewpoint->heat : HEAT_COUNT;
    action_show_state(actions, "heat", g_variant_new_string(heat_words[heat]));
}
