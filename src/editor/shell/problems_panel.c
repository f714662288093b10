#include "editor/shell/problems_panel.h"

#include <glib/gi18n.h>

#include "editor/shell/main_window.h"
#include "editor/widgets/rows.h"

/* Nobody reads further, and the rest come up as these are mended. */
enum { ROWS_MAX = 100 };

struct _ProblemsPanel {
    AdwBin parent;
    Document *document; /* the window's */
    GtkListBox *list;
    char *shown; /* the texts of the rows, to leave them be while they stay the same */
};

G_DEFINE_FINAL_TYPE(ProblemsPanel, problems_panel, ADW_TYPE_BIN)

void problem_show_icon(const Problem *problem, GtkImage *image)
{
    const char *look = !problem                              ? "success"
                       : problem->severity == SEVERITY_ERROR ? "error"
                                                             : "warning";
    if (gtk_widget_has_css_class(GTK_WIDGET(image), look))
        return;
    g_autofree char *icon = g_strdup_printf("dialog-%s-symbolic", look);
    gtk_image_set_from_icon_name(image, problem ? icon : "object-select-symbolic");
    gtk_widget_set_css_classes(GTK_WIDGET(image), (const char *[]){look, NULL});
}

static const Problem *problem_of(ProblemsPanel *self, GtkWidget *within_row,
                                 const Project **checked)
{
    GtkWidget *row = gtk_widget_get_ancestor(within_row, GTK_TYPE_LIST_BOX_ROW);
    const GPtrArray *problems = document_problems(self->document, checked);
    return problems->pdata[gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row))];
}

static void on_row_activated(ProblemsPanel *self, GtkWidget *row)
{
    const Project *checked = NULL;
    const Problem *problem = problem_of(self, row, &checked);
    MainWindow *window = GRAVEDIT_MAIN_WINDOW(gtk_widget_get_root(row));
    main_window_reveal(window, problem->asset, &problem->place);
}

static void on_fix(GtkWidget *button, ProblemsPanel *self)
{
    const Project *checked = NULL;
    const Problem *problem = problem_of(self, button, &checked);
    if (!project_equal(checked, document_project(self->document)))
        return;
    g_autoptr(Project) project = project_copy(checked);
    problem->check->fix(project, problem);
    document_select(self->document, problem->asset);
    document_commit(self->document, project, _(problem->check->fix_name));
}

static GtkWidget *row_new(ProblemsPanel *self, const Problem *problem, const Project *project)
{
    g_autofree char *where = problem_where(problem, project);
    GtkWidget *icon = gtk_image_new();
    problem_show_icon(problem, GTK_IMAGE(icon));
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 9));
    gtk_box_append(box, icon);
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", problem->message, "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", where, "ellipsize",
                                     PANGO_ELLIPSIZE_END, "hexpand", true, "xalign", 0.0,
                                     "css-classes", (const char *[]){"dim-label", NULL}, NULL));
    if (problem->check->fix) {
        GtkWidget *fix = gtk_button_new_with_label(_(problem->check->fix_name));
        g_signal_connect(fix, "clicked", G_CALLBACK(on_fix), self);
        gtk_box_append(box, fix);
    }
    return GTK_WIDGET(box);
}

static void show_problems(ProblemsPanel *self)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    const Project *project = NULL;
    const GPtrArray *problems = document_problems(self->document, &project);
    const guint count = MIN(problems->len, ROWS_MAX);
    g_autoptr(GString) texts = g_string_new(NULL);
    for (guint index = 0; index < count; index++) {
        const Problem *problem = problems->pdata[index];
        g_autofree char *where = problem_where(problem, project);
        g_string_append_printf(texts, "%d%s%s\n", problem->severity, problem->message, where);
    }
    if (g_strcmp0(texts->str, self->shown) == 0)
        return;
    g_free(self->shown);
    self->shown = g_strdup(texts->str);
    list_box_clear(self->list);
    for (guint index = 0; index < count; index++)
        gtk_list_box_append(self->list, row_new(self, problems->pdata[index], project));
}

static void finalize(GObject *object)
{
    g_free(GRAVEDIT_PROBLEMS_PANEL(object)->shown);
    G_OBJECT_CLASS(problems_panel_parent_class)->finalize(object);
}

static void problems_panel_class_init(ProblemsPanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "shell/problems_panel.ui");
    gtk_widget_class_bind_template_child(widget, ProblemsPanel, list);
    gtk_widget_class_bind_template_callback(widget, on_row_activated);
}

static void problems_panel_init(ProblemsPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void problems_panel_attach(ProblemsPanel *self, Document *document)
{
    self->document = document;
    g_signal_connect_object(document, "checked", G_CALLBACK(show_problems), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "notify::visible", G_CALLBACK(show_problems), NULL);
}
