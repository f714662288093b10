#include "editor/animation/frame_picker.h"

#include "editor/widgets/paint.h"
#include "project/sprite/flatten.h"

enum { SIDE = 64, COLUMNS = 6, TALLEST = 300 };

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *item)
{
    const AnimationSession *session = g_object_get_data(item, "session");
    const Reel *reel = session->reel;
    const guint position = gtk_list_item_get_position(item);
    if (position >= (guint)reel->sprite->frame_count)
        return;
    g_autoptr(Rendering) picture =
        frame_render(reel->sprite, &reel->sprite->frames[position], &reel->palette);
    paint_rendering(cr, picture,
                    paint_fit(GTK_WIDGET(area), picture->surface.width, picture->surface.height));
}

static void on_bind(GtkListItemFactory *factory, GtkListItem *item, AnimationSession *session)
{
    GtkWidget *picture =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SIDE, "content-height", SIDE, NULL);
    g_object_set_data(G_OBJECT(item), "session", session);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw, item, NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(box), picture);
    gtk_box_append(GTK_BOX(box),
                   gtk_label_new(gtk_string_object_get_string(gtk_list_item_get_item(item))));
    gtk_list_item_set_child(item, box);
}

static void on_activate(GtkWidget *grid, guint position, void *unused)
{
    gtk_widget_activate_action(grid, "animation.add", "i", (int)position);
}

static void on_show(GtkPopover *popover, AnimationSession *session)
{
    const int count = session->reel->sprite->frame_count;
    GtkStringList *numbers = gtk_string_list_new(NULL);
    for (int number = 1; number <= count; number++)
        gtk_string_list_take(numbers, g_strdup_printf("%d", number));
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "bind", G_CALLBACK(on_bind), session);

    GtkWidget *grid = gtk_grid_view_new(
        GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(numbers))), factory);
    g_object_set(grid, "max-columns", MIN(count, COLUMNS), "min-columns", MIN(count, COLUMNS),
                 "single-click-activate", true, NULL);
    gtk_widget_add_css_class(grid, "frame-picker");
    g_signal_connect(grid, "activate", G_CALLBACK(on_activate), NULL);
    gtk_popover_set_child(popover,
                          g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", grid, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "propagate-natural-height", true,
                                       "max-content-height", TALLEST, NULL));
}

GtkWidget *frame_picker_new(AnimationSession *session)
{
    GtkWidget *popover = gtk_popover_new();
    g_signal_connect(popover, "show", G_CALLBACK(on_show), session);
    return popover;
}
