#include "editor/room/autoplay/badge.h"

#include <glib/gi18n.h>

typedef struct {
    const char *icon;
    const char *style;
} Look;

void badge_show_icon(GtkImage *icon, const Verdict *verdict)
{
    static const Look waiting = {"content-loading-symbolic", "dim-label"};
    static const Look looks[] = {
        [VERDICT_WON] = {"object-select-symbolic", "success"},
        [VERDICT_NOT_WON] = {"dialog-question-symbolic", "warning"},
        [VERDICT_CANNOT] = {"action-unavailable-symbolic", "error"},
    };
    const Look *look = verdict ? &looks[verdict->kind] : &waiting;
    if (g_strcmp0(gtk_image_get_icon_name(icon), look->icon) == 0)
        return;
    gtk_image_set_from_icon_name(icon, look->icon);
    gtk_widget_set_css_classes(GTK_WIDGET(icon), (const char *[]){look->style, NULL});
}

char *badge_text(const Verdict *verdict)
{
    if (!verdict)
        return g_strdup(_("Trying…"));
    if (verdict->kind == VERDICT_WON)
        return g_strdup_printf(_("Won in %.0f s"), fmax(verdict->steps / STEPS_PER_SECOND, 1));
    return g_strdup(verdict->kind == VERDICT_CANNOT ? _("Cannot be won") : _("Not won"));
}

const char *badge_explanation(const Verdict *verdict)
{
    if (!verdict)
        return _("The autoplayer is looking for a way to win");
    if (verdict->kind == VERDICT_WON)
        return _("A replay shows that one ball can win this room");
    if (verdict->kind == VERDICT_NOT_WON)
        return _("The autoplayer found no win in the time allowed, but there may be one");
    return verdict->reason;
}

char *badge_survey_text(const Survey *survey)
{
    return g_strdup_printf(_("An imperfect player won %d of %d games; in each, it played for about "
                             "%.0f s and lost %.1f balls"),
                           survey->wins, SURVEY_GAMES, survey->seconds / SURVEY_GAMES,
                           (double)survey->balls_lost / SURVEY_GAMES);
}
