#include "editor/shell/welcome.h"

#include <glib/gi18n.h>

#include "editor/shell/recent.h"
#include "editor/widgets/rows.h"
#include "editor/widgets/thumbnail.h"
#include "project/templates.h"

enum { PICTURE_WIDTH = 200, PICTURE_HEIGHT = 125 };

struct _Welcome {
    AdwBin parent;
    GtkFlowBox *examples;
    GtkListBox *templates;
    GtkWidget *recent_group;
    GtkListBox *recent;
};

G_DEFINE_FINAL_TYPE(Welcome, welcome, ADW_TYPE_BIN)

static void draw_example(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *project)
{
    thumbnail_paint(GTK_WIDGET(area), cr, project, project_first_picture(project));
}

static GtkWidget *label_new(const char *text, const char *look)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", true, "max-width-chars", 24,
                        "justify", GTK_JUSTIFY_CENTER, "css-classes", (const char *[]){look, NULL},
                        NULL);
}

static GtkWidget *example_new(const Template *example)
{
    GtkWidget *picture =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_WIDTH, "content-height",
                     PICTURE_HEIGHT, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(picture, "thumbnail");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_example, template_open(example),
                                   (GDestroyNotify)project_unref);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    gtk_box_append(box, picture);
    gtk_box_append(box, label_new(_(example->name), "heading"));
    gtk_box_append(box, label_new(_(example->summary), "caption"));

    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "css-classes",
                                     (const char *[]){"card", "example", NULL}, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", example->id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.new");
    return g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", false, NULL);
}

static void append_link(GtkListBox *list, const char *title, const char *subtitle,
                        const char *action, GVariant *target)
{
    GtkWidget *row =
        plain_row_new(title, subtitle, gtk_image_new_from_icon_name("go-next-symbolic"));
    g_object_set(row, "activatable", true, "action-target", target, "action-name", action, NULL);
    gtk_list_box_append(list, row);
}

static void welcome_class_init(WelcomeClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "shell/welcome.ui");
    gtk_widget_class_bind_template_child(widget, Welcome, examples);
    gtk_widget_class_bind_template_child(widget, Welcome, templates);
    gtk_widget_class_bind_template_child(widget, Welcome, recent_group);
    gtk_widget_class_bind_template_child(widget, Welcome, recent);
}

static void welcome_init(Welcome *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (const Template *row = templates; row->id; row++) {
        if (row->is_example)
            gtk_flow_box_append(self->examples, example_new(row));
        else
            append_link(self->templates, _(row->name), _(row->summary), "win.new",
                        g_variant_new_string(row->id));
    }

    g_auto(GStrv) paths = recent_paths();
    for (GStrv path = paths; *path; path++) {
        g_autofree char *name = g_filename_display_basename(*path);
        g_autofree char *folder = recent_folder_label(*path);
        append_link(self->recent, name, folder, "win.open-recent", g_variant_new_bytestring(*path));
    }
    gtk_widget_set_visible(self->recent_group, *paths != NULL);
}
