#include "editor/import/sheet_view.h"

#include "editor/widgets/paint.h"
#include "editor/widgets/pointer.h"
#include "engine/sprite/attributes.h"
#include "formats/sprite/cutter.h"
#include "formats/sprite/fitting.h"

enum { IMAGE_SIDE_MAX = 32767 }; /* cairo's */

struct _SheetView {
    GtkDrawingArea parent;
    Picture *picture;
    cairo_surface_t *image;
    Settings *settings;
    Point corner; /* where the drag began */
};

G_DEFINE_FINAL_TYPE(SheetView, sheet_view, GTK_TYPE_DRAWING_AREA)

static guint marked_signal;

static Rgba colour_at(const Picture *picture, const Palette *zx, int x, int y)
{
    const PictureFrame *frame = picture_frame(picture, 0);
    const ptrdiff_t offset = (ptrdiff_t)y * frame->width + x;
    if (frame->colours)
        return frame->colours[offset];
    const uint8_t index = frame->indices[offset];
    Rgb colour = picture->palette.colours[index];
    if (frame->attributes) {
        const uint8_t attribute = frame->attributes[y / 8 * zx_cells(frame->width) + x / 8];
        colour = zx->colours[index ? attribute_ink(attribute) : attribute_paper(attribute)];
    } else if (picture->colour_count == 0) {
        colour = zx->colours[index % 16 ? index % 16 : 15];
    }
    return (Rgba){colour.red, colour.green, colour.blue,
                  index == picture->transparent ? 0 : UINT8_MAX};
}

static cairo_surface_t *image_of(const Picture *picture)
{
    const PictureFrame *frame = picture_frame(picture, 0);
    const int width = MIN(frame->width, IMAGE_SIDE_MAX);
    const int height = MIN(frame->height, IMAGE_SIDE_MAX);
    const Palette zx = zx_palette();
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    uint32_t *words = (void *)cairo_image_surface_get_data(image);
    for (int y = 0; y < height && words; y++) {
        for (int x = 0; x < width; x++) {
            const Rgba colour = colour_at(picture, &zx, x, y);
            *words++ =
                colour.alpha < 128 ? 0 : rgb_word((Rgb){colour.red, colour.green, colour.blue});
        }
    }
    cairo_surface_mark_dirty(image);
    return image;
}

static graphene_rect_t image_area(SheetView *self)
{
    return paint_fit(GTK_WIDGET(self), cairo_image_surface_get_width(self->image),
                     cairo_image_surface_get_height(self->image));
}

static double scale_of(SheetView *self)
{
    return (double)image_area(self).size.width / cairo_image_surface_get_width(self->image);
}

graphene_point_t sheet_view_locate(SheetView *self, Point pixel)
{
    const graphene_point_t origin = image_area(self).origin;
    return GRAPHENE_POINT_INIT(origin.x + (float)((pixel.x + 0.5) * scale_of(self)),
                               origin.y + (float)((pixel.y + 0.5) * scale_of(self)));
}

static void draw_cuts(SheetView *self, cairo_t *cr, const GArray *cuts, bool masks)
{
    static const GdkRGBA colours[] = {{0.3F, 0.85F, 1, 1}, {1, 0.6F, 0.2F, 1}};
    const graphene_point_t origin = image_area(self).origin;
    const double scale = scale_of(self);
    for (guint index = 0; index < cuts->len && g_array_index(cuts, Cut, index).sheet == 0;
         index++) {
        const Cut *cut = &g_array_index(cuts, Cut, index);
        const Rect area = masks ? cut->mask : cut->pixels;
        if (area.width > 0)
            cairo_rectangle(cr, origin.x + area.x * scale + 0.5, origin.y + area.y * scale + 0.5,
                            area.width * scale - 1, area.height * scale - 1);
    }
    cairo_set_dash(cr, (const double[]){4, 3}, masks ? 2 : 0, 0);
    paint_outline(cr, &colours[masks], 1);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *unused)
{
    SheetView *self = GRAVEDIT_SHEET_VIEW(area);
    if (!self->image)
        return;
    paint_image(cr, self->image, image_area(self));
    const bool is_valid =
        option_is_given(&option_frame, self->settings) &&
        option_check(&option_frame, option_text(&option_frame, self->settings), NULL);
    g_autoptr(GArray) cuts = is_valid ? cutter_plan(self->picture, self->settings, NULL) : NULL;
    if (cuts) {
        draw_cuts(self, cr, cuts, false);
        draw_cuts(self, cr, cuts, true);
    }
}

static Point pixel_at(SheetView *self, Vec2 at)
{
    const graphene_point_t origin = image_area(self).origin;
    return (Point){
        CLAMP((int)((at.x - origin.x) / scale_of(self)), 0,
              cairo_image_surface_get_width(self->image) - 1),
        CLAMP((int)((at.y - origin.y) / scale_of(self)), 0,
              cairo_image_surface_get_height(self->image) - 1),
    };
}

static void set_pair(SheetView *self, const Option *option, int x, int y)
{
    g_autofree char *text =
        g_strdup_printf("%d%c%d", x, option->type == OPTION_SIZE ? 'x' : ',', y);
    settings_set(self->settings, option->name, text);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* A picture of true colours has no index to name. */
static void pick_transparent(SheetView *self, Point pixel)
{
    const PictureFrame *frame = picture_frame(self->picture, 0);
    if (frame->colours)
        return;
    g_autofree char *text = g_strdup_printf("%d", picture_frame_row(frame, pixel.y)[pixel.x]);
    settings_set(self->settings, option_transparent.name, text);
}

static void on_drag(void *canvas, const Pointer *pointer)
{
    SheetView *self = canvas;
    if (!self->image)
        return;
    const Point from = self->corner;
    const Point to = pixel_at(self, pointer->at);
    if (pointer->modifiers & GDK_ALT_MASK) {
        pick_transparent(self, to);
    } else if (pointer->button == GDK_BUTTON_SECONDARY) {
        set_pair(self, &option_mask_origin, to.x, to.y);
    } else if (to.x != from.x || to.y != from.y) {
        set_pair(self, &option_origin, MIN(from.x, to.x), MIN(from.y, to.y));
        set_pair(self, &option_frame, abs(to.x - from.x) + 1, abs(to.y - from.y) + 1);
    }
}

static void on_press(void *canvas, const Pointer *pointer)
{
    SheetView *self = canvas;
    if (self->image)
        self->corner = pixel_at(self, pointer->at);
    on_drag(canvas, pointer);
}

static void on_release(void *canvas, const Pointer *pointer)
{
    g_signal_emit(canvas, marked_signal, 0);
}

static void forget_picture(SheetView *self)
{
    g_clear_pointer(&self->picture, picture_free);
    g_clear_pointer(&self->image, cairo_surface_destroy);
}

static void finalize(GObject *object)
{
    forget_picture(GRAVEDIT_SHEET_VIEW(object));
    G_OBJECT_CLASS(sheet_view_parent_class)->finalize(object);
}

static void sheet_view_class_init(SheetViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    marked_signal = g_signal_new("marked", GRAVEDIT_TYPE_SHEET_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void sheet_view_init(SheetView *self)
{
    static const PointerHandlers handlers = {
        .press = on_press, .drag = on_drag, .release = on_release};
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "crosshair");
    pointer_watch(GTK_WIDGET(self), &handlers);
}

void sheet_view_show(SheetView *self, Picture *picture, Settings *settings)
{
    forget_picture(self);
    self->picture = picture;
    self->settings = settings;
    if (picture && picture_count(picture) > 0)
        self->image = image_of(picture);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
