#include "editor/widgets/paint.h"

static cairo_surface_t *image_from(const Rendering *rendering)
{
    const Surface *surface = &rendering->surface;
    const bool is_opaque = rendering->transparent == NO_TRANSPARENT_INDEX;
    cairo_surface_t *image = cairo_image_surface_create(
        is_opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, surface->width, surface->height);
    uint32_t *words = (void *)cairo_image_surface_get_data(image);
    if (!words)
        return image;

    /* Rows of 32-bit pixels need no padding. */
    surface_to_rgb(surface, &rendering->palette, words, (size_t)surface->width);
    for (int index = 0; !is_opaque && index < surface->width * surface->height; index++) {
        if (surface->pixels[index] == rendering->transparent)
            words[index] = 0;
    }
    cairo_surface_mark_dirty(image);
    return image;
}

void paint_image(cairo_t *cr, cairo_surface_t *image, graphene_rect_t area)
{
    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image);
    if (area.size.width <= 0 || area.size.height <= 0 || width == 0)
        return;
    const double scale = (double)area.size.width / width;
    /* At half size, a picture is still pixel for pixel on a doubled screen. */
    const bool shrinks = scale < 1 && scale != 0.5;

    cairo_save(cr);
    cairo_translate(cr, area.origin.x, area.origin.y);
    cairo_scale(cr, scale, (double)area.size.height / height);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr),
                             shrinks ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
    cairo_rectangle(cr, 0, 0, width, height);
    cairo_fill(cr);
    cairo_restore(cr);
}

void paint_rendering(cairo_t *cr, const Rendering *rendering, graphene_rect_t area)
{
    cairo_surface_t *image = image_from(rendering);
    paint_image(cr, image, area);
    cairo_surface_destroy(image);
}

graphene_rect_t paint_fit(GtkWidget *widget, int width, int height)
{
    const float density = (float)gtk_widget_get_scale_factor(widget);
    const float room_across = (float)gtk_widget_get_width(widget);
    const float room_down = (float)gtk_widget_get_height(widget);
    float scale = fminf(room_across / (float)width, room_down / (float)height);
    if (scale * density >= 1)
        scale = floorf(scale * density) / density;
    const graphene_size_t size = {scale * (float)width, scale * (float)height};
    return (graphene_rect_t){
        {floorf((room_across - size.width) / 2), floorf((room_down - size.height) / 2)},
        size,
    };
}

void paint_set_colour(cairo_t *cr, Rgb colour)
{
    cairo_set_source_rgb(cr, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0);
}

void paint_set_text_colour(cairo_t *cr, GtkWidget *widget, double alpha)
{
    GdkRGBA colour;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &colour);
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, colour.alpha * alpha);
}

void paint_set_accent(cairo_t *cr, GtkWidget *widget, double alpha)
{
    GdkRGBA colour = {0};
    gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), "accent_bg_color",
                                   &colour);
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, alpha);
}

void paint_rounded(cairo_t *cr, const graphene_rect_t *area, double radius)
{
    const double left = area->origin.x + radius;
    const double top = area->origin.y + radius;
    const double right = area->origin.x + area->size.width - radius;
    const double bottom = area->origin.y + area->size.height - radius;
    cairo_new_sub_path(cr);
    cairo_arc(cr, right, bottom, radius, 0, G_PI_2);
    cairo_arc(cr, left, bottom, radius, G_PI_2, G_PI);
    cairo_arc(cr, left, top, radius, G_PI, -G_PI_2);
    cairo_arc(cr, right, top, radius, -G_PI_2, 0);
    cairo_close_path(cr);
}

void paint_outline(cairo_t *cr, const GdkRGBA *colour, double width)
{
    cairo_set_source_rgba(cr, 0, 0, 0, 0.55 * colour->alpha);
    cairo_set_line_width(cr, width + 2);
    cairo_stroke_preserve(cr);
    gdk_cairo_set_source_rgba(cr, colour);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

void paint_caption(cairo_t *cr, GtkWidget *widget, const char *text, Vec2 centre)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
    g_autoptr(PangoAttrList) small = pango_attr_list_new();
    pango_attr_list_insert(small, pango_attr_scale_new(PANGO_SCALE_SMALL));
    pango_layout_set_attributes(layout, small);
    int width = 0;
    int height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);
    cairo_move_to(cr, round(centre.x - width / 2.0), round(centre.y - height / 2.0));
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}
