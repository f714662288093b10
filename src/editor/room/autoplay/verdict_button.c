#include "editor/room/autoplay/verdict_button.h"

#include <glib/gi18n.h>

#include "editor/room/autoplay/badge.h"
#include "editor/widgets/rows.h"

struct _VerdictButton {
    AdwBin parent;
    RoomSession *session;

    GtkImage *icon;
    GtkLabel *verdict;
    GtkLabel *detail;
};

G_DEFINE_FINAL_TYPE(VerdictButton, verdict_button, ADW_TYPE_BIN)

static char *detail_text(const Verdict *verdict, const Survey *survey)
{
    if (verdict && verdict->reason)
        return g_strdup(verdict->reason);
    if (!survey)
        return g_strdup(_("Difficulty…"));
    return g_strdup_printf(_("Difficulty %.1f of %d"), survey_difficulty(survey), DIFFICULTY_MAX);
}

static void show_findings(VerdictButton *self)
{
    const Verdict *verdict = self->session->verdict;
    g_autofree char *text = badge_text(verdict);
    g_autofree char *detail = detail_text(verdict, self->session->survey);
    badge_show_icon(self->icon, verdict);
    label_update(self->verdict, text);
    label_update(self->detail, detail);
}

static gboolean on_tooltip(VerdictButton *self, int x, int y, gboolean by_keyboard,
                           GtkTooltip *tooltip)
{
    const Survey *survey = self->session->survey;
    g_autofree char *games = survey ? badge_survey_text(survey) : NULL;
    g_autofree char *text =
        g_strjoin("\n\n", badge_explanation(self->session->verdict), games, NULL);
    gtk_tooltip_set_text(tooltip, text);
    return true;
}

static void verdict_button_class_init(VerdictButtonClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "room/verdict_button.ui");
    gtk_widget_class_bind_template_child(widget, VerdictButton, icon);
    gtk_widget_class_bind_template_child(widget, VerdictButton, verdict);
    gtk_widget_class_bind_template_child(widget, VerdictButton, detail);
    gtk_widget_class_bind_template_callback(widget, on_tooltip);
}

static void verdict_button_init(VerdictButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void verdict_button_attach(VerdictButton *self, RoomSession *session)
{
    self->session = session;
    room_session_connect(session, "changed", G_CALLBACK(show_findings), self);
}
