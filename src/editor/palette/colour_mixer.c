#include "editor/palette/colour_mixer.h"

#include "editor/widgets/paint.h"

struct _ColourMixer {
    AdwBin parent;
    Target target;
    Rgb colour;
    bool is_updating;

    GtkDrawingArea *swatch;
    GtkEditable *hex;
    GtkAdjustment *red;
    GtkAdjustment *green;
    GtkAdjustment *blue;
};

G_DEFINE_FINAL_TYPE(ColourMixer, colour_mixer, ADW_TYPE_BIN)

static guint mixed_signal;

static void mix(ColourMixer *self, Rgb colour)
{
    if (self->is_updating || rgb_equal(colour, self->colour))
        return;
    self->colour = colour;
    g_signal_emit(self, mixed_signal, 0);
}

static uint8_t channel_of(const ColourMixer *self, GtkAdjustment *level)
{
    return target_channel(self->target, (int)lround(gtk_adjustment_get_value(level)));
}

static void on_level_changed(ColourMixer *self)
{
    mix(self, (Rgb){channel_of(self, self->red), channel_of(self, self->green),
                    channel_of(self, self->blue)});
}

static bool typed_colour(ColourMixer *self, Rgb *colour)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->hex)));
    const char *digits = text + (*text == '#');
    guint64 word = 0;
    if (strlen(digits) != 6 || !g_ascii_string_to_unsigned(digits, 16, 0, G_MAXUINT64, &word, NULL))
        return false;
    *colour = target_snap(self->target,
                          (Rgb){(uint8_t)(word >> 16), (uint8_t)(word >> 8), (uint8_t)word});
    return true;
}

static void on_typed(ColourMixer *self)
{
    Rgb colour;
    if (typed_colour(self, &colour))
        mix(self, colour);
}

static void show_hex(ColourMixer *self)
{
    g_autofree char *text = g_strdup_printf("#%06X", rgb_word(self->colour) & 0xFFFFFF);
    gtk_editable_set_text(self->hex, text);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *self)
{
    paint_set_colour(cr, GRAVEDIT_COLOUR_MIXER(self)->colour);
    cairo_paint(cr);
}

static void colour_mixer_class_init(ColourMixerClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    mixed_signal = g_signal_new("mixed", GRAVEDIT_TYPE_COLOUR_MIXER, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "palette/colour_mixer.ui");
    gtk_widget_class_bind_template_child(widget, ColourMixer, swatch);
    gtk_widget_class_bind_template_child(widget, ColourMixer, hex);
    gtk_widget_class_bind_template_child(widget, ColourMixer, red);
    gtk_widget_class_bind_template_child(widget, ColourMixer, green);
    gtk_widget_class_bind_template_child(widget, ColourMixer, blue);
    gtk_widget_class_bind_template_callback(widget, on_level_changed);
    gtk_widget_class_bind_template_callback(widget, on_typed);
    gtk_widget_class_bind_template_callback(widget, show_hex);
}

static void colour_mixer_init(ColourMixer *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->swatch, draw, self, NULL);
}

static void show_level(const ColourMixer *self, GtkAdjustment *level, uint8_t channel)
{
    gtk_adjustment_set_upper(level, target_top_level(self->target));
    gtk_adjustment_set_value(level, target_level(self->target, channel));
}

void colour_mixer_show(ColourMixer *self, Target target, Rgb colour)
{
    self->target = target;
    self->colour = target_snap(target, colour);
    self->is_updating = true;
    show_level(self, self->red, colour.red);
    show_level(self, self->green, colour.green);
    show_level(self, self->blue, colour.blue);
    /* What is being typed stays as it is for as long as it means this colour. */
    Rgb typed;
    const bool is_typing =
        gtk_widget_get_state_flags(GTK_WIDGET(self->hex)) & GTK_STATE_FLAG_FOCUS_WITHIN;
    if (!is_typing || !typed_colour(self, &typed) || !rgb_equal(typed, self->colour))
        show_hex(self);
    self->is_updating = false;
    gtk_widget_queue_draw(GTK_WIDGET(self->swatch));
}

Rgb colour_mixer_colour(ColourMixer *self)
{
    return self->colour;
}
