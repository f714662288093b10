#include "editor/shell/status_bar.h"

#include <glib/gi18n.h>

#include "editor/shell/problems_panel.h"
#include "editor/widgets/rows.h"

/* The two texts that follow the pointer are inscriptions, which change without a new layout. */
struct _StatusBar {
    AdwBin parent;
    GtkInscription *place;
    GtkInscription *hint;
    GtkLabel *facts;
    GtkImage *problems_icon;
    GtkLabel *problems_label;
};

G_DEFINE_FINAL_TYPE(StatusBar, status_bar, ADW_TYPE_BIN)

static void on_checked(Document *document, StatusBar *self)
{
    const Project *project = NULL;
    const GPtrArray *problems = document_problems(document, &project);
    const guint count = problems->len;
    g_autofree char *text = g_strdup_printf(ngettext("%u problem", "%u problems", count), count);
    const char *wanted = count > 0 ? text : _("No problems");
    label_update(self->problems_label, wanted);

    const Problem *worst = NULL;
    for (guint index = 0; index < count; index++) {
        const Problem *problem = problems->pdata[index];
        if (!worst || problem->severity > worst->severity)
            worst = problem;
    }
    problem_show_icon(worst, self->problems_icon);
}

static void status_bar_class_init(StatusBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "shell/status_bar.ui");
    gtk_widget_class_bind_template_child(widget, StatusBar, place);
    gtk_widget_class_bind_template_child(widget, StatusBar, hint);
    gtk_widget_class_bind_template_child(widget, StatusBar, facts);
    gtk_widget_class_bind_template_child(widget, StatusBar, problems_icon);
    gtk_widget_class_bind_template_child(widget, StatusBar, problems_label);
}

static void status_bar_init(StatusBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void status_bar_attach(StatusBar *self, Document *document)
{
    g_signal_connect_object(document, "checked", G_CALLBACK(on_checked), self, 0);
}

void status_bar_show(StatusBar *self, const PageStatus *status)
{
    gtk_inscription_set_text(self->place, status->place);
    gtk_inscription_set_text(self->hint, status->hint);
    label_update(self->facts, status->facts);
}
