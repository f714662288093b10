#include "editor/scene/scene_playing.h"

#include "editor/scene/scene_canvas.h"

/* After a longer stall, the rest is dropped. */
enum { MICROSECONDS_A_TICK = G_USEC_PER_SEC / SCENE_TICKS_PER_SECOND, MOST_TICKS_A_FRAME = 20 };

/* With no script to answer, all that a hotspot can do is lead elsewhere. The editor goes along. */
static void arrive(SceneSession *session, Hit hit)
{
    const Adventure *adventure = staging_adventure(session->staging);
    const SceneId exit = hit_hotspot(hit, adventure)->exit;
    session->reached = exit ? (Hit){0} : hit;
    if (exit) {
        const AssetId beyond = staging_scene_asset(session->staging, exit)->asset.id;
        staging_load(session->staging, beyond);
        visit_take_exit(&session->visit, adventure, hit);
        document_select(session->document, beyond);
    }
    pixel_canvas_changed(session->canvas);
}

/* Most frames are like the last, and painting the canvas costs far more than finding that out. */
static bool screen_is_current(const SceneSession *session)
{
    const Rendering *shown = session->canvas->scene.picture;
    g_autoptr(Rendering) now = staging_render(session->staging, &session->visit);
    return memcmp(now->surface.pixels, shown->surface.pixels,
                  (size_t)now->surface.width * (size_t)now->surface.height) == 0;
}

static gboolean on_frame(GtkWidget *canvas, GdkFrameClock *clock, void *data)
{
    SceneSession *session = data;
    const gint64 now = g_get_monotonic_time();
    session->played_until =
        MAX(session->played_until, now - MOST_TICKS_A_FRAME * MICROSECONDS_A_TICK);
    for (; session->played_until < now; session->played_until += MICROSECONDS_A_TICK) {
        const Hit hit = visit_tick(&session->visit, staging_adventure(session->staging));
        if (hit.number)
            arrive(session, hit);
    }
    if (!screen_is_current(session))
        scene_canvas_refresh(session);
    return G_SOURCE_CONTINUE;
}

void scene_playing_set(SceneSession *session, bool playing)
{
    GtkWidget *canvas = GTK_WIDGET(session->canvas);
    if (playing == (session->clock != 0))
        return;
    session->visit = (Visit){0};
    session->reached = (Hit){0};
    visit_enter(&session->visit, staging_adventure(session->staging), session->id, NULL);
    if (playing) {
        session->played_until = g_get_monotonic_time();
        session->clock = gtk_widget_add_tick_callback(canvas, on_frame, session, NULL);
        session->tool_before_play = session->tool;
        scene_session_set_tool(session, SCENE_TOOL_WALK);
    } else {
        gtk_widget_remove_tick_callback(canvas, session->clock);
        session->clock = 0;
        scene_session_set_tool(session, session->tool == SCENE_TOOL_WALK ? session->tool_before_play
                                                                         : session->tool);
    }
}

void scene_playing_click(SceneSession *session, Point pixel)
{
    session->reached = (Hit){0};
    visit_click(&session->visit, staging_adventure(session->staging), pixel);
}
