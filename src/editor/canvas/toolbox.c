#include "editor/canvas/toolbox.h"

struct _Toolbox {
    AdwBin parent;
};

G_DEFINE_FINAL_TYPE(Toolbox, toolbox, ADW_TYPE_BIN)

static void toolbox_class_init(ToolboxClass *class)
{
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class),
                                                UI_PATH "canvas/toolbox.ui");
}

static void toolbox_init(Toolbox *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
