/* A verdict as an icon and a few words. Any verdict here may be NULL, for one yet to be reached. */
#pragma once

#include <gtk/gtk.h>

#include "analysis/autoplay/survey.h"
#include "analysis/autoplay/verdict.h"

void badge_show_icon(GtkImage *icon, const Verdict *verdict);

/* "Won in 19 s" */
char *badge_text(const Verdict *verdict);

/* A sentence that says why, or how sure that is. */
const char *badge_explanation(const Verdict *verdict);

/* What a difficulty rests on. */
char *badge_survey_text(const Survey *survey);
