#include "editor/canvas/pen_options.h"

#include <glib/gi18n.h>

#include "editor/widgets/commands.h"
#include "editor/widgets/paint.h"

struct _PenOptions {
    AdwBin parent;
    PixelCanvas *canvas;
    GtkAdjustment *size;
    GtkDrawingArea *chosen_dither;
    GtkPopover *dither_popover;
    GtkBox *dithers;
};

G_DEFINE_FINAL_TYPE(PenOptions, pen_options, ADW_TYPE_BIN)

enum { SAMPLE_PIXELS = 8, SAMPLE_SIDE = 24 };

static void paint_sample(GtkWidget *widget, cairo_t *cr, Dither dither, double alpha)
{
    const int zoom = gtk_widget_get_width(widget) / SAMPLE_PIXELS;
    for (int y = 0; y < SAMPLE_PIXELS; y++) {
        for (int x = 0; x < SAMPLE_PIXELS; x++) {
            if (dither_has(dither, (Point){x, y}))
                cairo_rectangle(cr, x * zoom, y * zoom, zoom, zoom);
        }
    }
    paint_set_text_colour(cr, widget, alpha);
    cairo_fill(cr);
}

static void draw_sample(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *dither)
{
    paint_sample(GTK_WIDGET(area), cr, *(Dither *)dither, 1);
}

/* A solid square would not tell what the button is for. */
static void draw_chosen(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *canvas)
{
    const Dither dither = GRAVEDIT_PIXEL_CANVAS(canvas)->easel.pen.dither;
    const bool is_off = dither == DITHER_NONE;
    paint_sample(GTK_WIDGET(area), cr, is_off ? DITHER_HALF : dither, is_off ? 0.45 : 1);
}

static GtkWidget *dither_button_new(Dither dither)
{
    static const char *const names[DITHER_COUNT] = {
        N_("No Dither"),    N_("Three in Four"), N_("One in Two"), N_("One in Four"),
        N_("One in Eight"), N_("Rows"),          N_("Columns"),    N_("Diagonals"),
    };
    GtkDrawingArea *sample = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SAMPLE_SIDE,
                                          "content-height", SAMPLE_SIDE, NULL);
    gtk_drawing_area_set_draw_func(sample, draw_sample, g_memdup2(&dither, sizeof dither), g_free);
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", sample, "has-frame", false, "action-target",
                     g_variant_new_int32((int)dither), "action-name", "canvas.dither", NULL);
    widget_set_label(button, _(names[dither]));
    return button;
}

static void on_size_changed(PenOptions *self)
{
    const int size = (int)gtk_adjustment_get_value(self->size);
    if (self->canvas && size != self->canvas->easel.pen.size)
        gtk_widget_activate_action(GTK_WIDGET(self), "canvas.grow-pen", "i",
                                   size - self->canvas->easel.pen.size);
}

static void on_canvas_changed(PenOptions *self)
{
    gtk_adjustment_set_value(self->size, self->canvas->easel.pen.size);
    gtk_widget_queue_draw(GTK_WIDGET(self->chosen_dither));
}

static void pen_options_class_init(PenOptionsClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "canvas/pen_options.ui");
    gtk_widget_class_bind_template_child(widget, PenOptions, size);
    gtk_widget_class_bind_template_child(widget, PenOptions, chosen_dither);
    gtk_widget_class_bind_template_child(widget, PenOptions, dither_popover);
    gtk_widget_class_bind_template_child(widget, PenOptions, dithers);
    gtk_widget_class_bind_template_callback(widget, on_size_changed);
}

static void pen_options_init(PenOptions *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (Dither dither = 0; dither < DITHER_COUNT; dither++) {
        GtkWidget *button = dither_button_new(dither);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(gtk_popover_popdown),
                                 self->dither_popover);
        gtk_box_append(self->dithers, button);
    }
}

void pen_options_attach(PenOptions *self, PixelCanvas *canvas)
{
    self->canvas = canvas;
    gtk_drawing_area_set_draw_func(self->chosen_dither, draw_chosen, canvas, NULL);
    g_signal_connect_object(canvas, "changed", G_CALLBACK(on_canvas_changed), self,
                            G_CONNECT_SWAPPED);
}
