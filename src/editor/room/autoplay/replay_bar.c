#include "editor/room/autoplay/replay_bar.h"

#include <glib/gi18n.h>

struct _ReplayBar {
    AdwBin parent;
    RoomSession *session;

    GtkAdjustment *position; /* in steps */
    GtkInscription *time;
};

G_DEFINE_FINAL_TYPE(ReplayBar, replay_bar, ADW_TYPE_BIN)

static void show_position(ReplayBar *self)
{
    const Playback *playback = &self->session->playback;
    if (!playback->replay)
        return;
    const uint32_t step = MIN(playback->play.game.step, playback->replay_steps);
    g_autofree char *time = g_strdup_printf(_("%.1f / %.1f s"), step / STEPS_PER_SECOND,
                                            playback->replay_steps / STEPS_PER_SECOND);
    gtk_adjustment_set_upper(self->position, playback->replay_steps);
    gtk_adjustment_set_value(self->position, step);
    gtk_inscription_set_text(self->time, time);
}

static gboolean on_scrubbed(ReplayBar *self, GtkScrollType scroll, double step)
{
    Playback *playback = &self->session->playback;
    playback_seek(playback, &self->session->asset->room,
                  (uint32_t)lround(CLAMP(step, 0, playback->replay_steps)));
    playback->is_paused = true;
    room_session_changed(self->session);
    return true;
}

static void replay_bar_class_init(ReplayBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "room/replay_bar.ui");
    gtk_widget_class_bind_template_child(widget, ReplayBar, position);
    gtk_widget_class_bind_template_child(widget, ReplayBar, time);
    gtk_widget_class_bind_template_callback(widget, on_scrubbed);
}

static void replay_bar_init(ReplayBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void replay_bar_attach(ReplayBar *self, RoomSession *session)
{
    self->session = session;
    room_session_connect(session, "changed", G_CALLBACK(show_position), self);
    room_session_connect(session, "played", G_CALLBACK(show_position), self);
}
