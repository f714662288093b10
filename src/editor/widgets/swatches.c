#include "editor/widgets/swatches.h"

#include "editor/widgets/paint.h"
#include "editor/widgets/pointer.h"

struct _Swatches {
    GtkDrawingArea parent;
    Palette palette;
    int count, columns, chosen, marked;
};

G_DEFINE_FINAL_TYPE(Swatches, swatches, GTK_TYPE_DRAWING_AREA)

static guint chosen_signal;

static Point swatch_size(Swatches *self)
{
    const int rows = MAX((self->count + self->columns - 1) / self->columns, 1);
    return (Point){MAX(gtk_widget_get_width(GTK_WIDGET(self)) / self->columns, 1),
                   MAX(gtk_widget_get_height(GTK_WIDGET(self)) / rows, 1)};
}

static void trace_swatch(Swatches *self, cairo_t *cr, int index, int inset)
{
    const Point size = swatch_size(self);
    const Point at = {index % self->columns * size.x, index / self->columns * size.y};
    cairo_rectangle(cr, at.x + inset, at.y + inset, size.x - 2 * inset, size.y - 2 * inset);
}

static void paint_mark(Swatches *self, cairo_t *cr)
{
    const Point size = swatch_size(self);
    const Point at = {self->marked % self->columns * size.x, self->marked / self->columns * size.y};
    cairo_move_to(cr, at.x, at.y);
    cairo_rel_line_to(cr, size.y * 0.75, 0);
    cairo_rel_line_to(cr, -size.y * 0.75, size.y * 0.75);
    paint_set_colour(cr, (Rgb){0xB8, 0xB8, 0xBC});
    cairo_fill(cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *unused)
{
    Swatches *self = GRAVEDIT_SWATCHES(area);
    for (int index = 0; index < self->count; index++) {
        paint_set_colour(cr, self->palette.colours[index]);
        trace_swatch(self, cr, index, 0);
        cairo_fill(cr);
    }
    if (self->marked >= 0)
        paint_mark(self, cr);
    trace_swatch(self, cr, self->chosen, 2);
    paint_outline(cr, &(GdkRGBA){1, 1, 1, 1}, 2);
}

static void choose(Swatches *self, int index)
{
    if (index >= 0 && index < self->count)
        g_signal_emit(self, chosen_signal, 0, index);
}

static void on_press(void *canvas, const Pointer *pointer)
{
    Swatches *self = canvas;
    const Point size = swatch_size(self);
    const int column = CLAMP((int)pointer->at.x / size.x, 0, self->columns - 1);
    choose(self, (int)pointer->at.y / size.y * self->columns + column);
}

static gboolean on_key(Swatches *self, guint key, guint code, GdkModifierType modifiers)
{
    const int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    const int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    if (across || down)
        choose(self, self->chosen + across + down * self->columns);
    return across || down;
}

static void swatches_class_init(SwatchesClass *class)
{
    chosen_signal = g_signal_new("chosen", GRAVEDIT_TYPE_SWATCHES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void swatches_init(Swatches *self)
{
    static const PointerHandlers handlers = {.press = on_press, .drag = on_press};
    self->columns = 1;
    self->marked = -1;
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    pointer_watch(GTK_WIDGET(self), &handlers);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

void swatches_mark(Swatches *self, int index)
{
    self->marked = index;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void swatches_show(Swatches *self, const Palette *palette, int count, int columns, int chosen)
{
    self->palette = *palette;
    self->count = count;
    self->columns = columns;
    self->chosen = chosen;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
