#include "editor/canvas/pixel_canvas.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/widgets/paint.h"
#include "editor/widgets/pointer.h"
#include "project/pixel/rect.h"

G_DEFINE_FINAL_TYPE(PixelCanvas, pixel_canvas, GTK_TYPE_DRAWING_AREA)

enum { SIGNAL_CHANGED, SIGNAL_HOVERED, SIGNAL_OVERLAY, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

static bool is_on_selection(const PixelCanvas *self)
{
    const Plane *selection = self->easel.selection;
    return tool_selects(self->easel.tool) && selection &&
           plane_contains(selection, self->hovered) && plane_at(selection, self->hovered);
}

static void paint_nib_colour(PixelCanvas *self, cairo_t *cr, const Plane *nib, Point at)
{
    const double zoom = self->viewport.zoom;
    const Rect picture = {0, 0, self->viewport.picture.x, self->viewport.picture.y};
    const Rect area = rect_intersect((Rect){at.x, at.y, nib->width, nib->height}, picture);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const Vec2 place = viewport_place_of(&self->viewport, (Point){x, y});
            if (plane_row(nib, y - at.y)[x - at.x] &&
                dither_has(self->easel.pen.dither, (Point){x, y}))
                cairo_rectangle(cr, place.x, place.y, zoom, zoom);
        }
    }
    paint_set_colour(cr, self->ink);
    cairo_fill(cr);
}

/* Shows what a click would cover. */
static void paint_nib(PixelCanvas *self, cairo_t *cr)
{
    const Easel *easel = &self->easel;
    const bool draws = easel->tool < TOOL_FILL && !self->is_picking;
    const bool stamps = draws && easel->tool == TOOL_PENCIL && easel->stamp.pixels;
    const Plane *nib =
        stamps ? plane_ref(easel->stamp.shape) : pen_nib(draws ? &easel->pen : &(Pen){.size = 1});
    const Point at = {self->hovered.x - nib->width / 2, self->hovered.y - nib->height / 2};
    if (draws && !stamps && easel->tool != TOOL_ERASER && easel->drag == EASEL_IDLE)
        paint_nib_colour(self, cr, nib, at);
    if (self->viewport.zoom * nib->width >= 4) {
        canvas_trace_marks(cr, &self->viewport, nib, at, 1);
        paint_outline(cr, &(GdkRGBA){1, 1, 1, 0.9F}, 1);
    }
    plane_unref(nib);
}

static void paint_selection(PixelCanvas *self, cairo_t *cr)
{
    canvas_trace_marks(cr, &self->viewport, self->easel.selection, (Point){0}, 1);
    cairo_set_line_width(cr, 1);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_stroke_preserve(cr);
    cairo_set_dash(cr, (double[]){3, 5}, 2, 0);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void paint_mirrors(PixelCanvas *self, cairo_t *cr)
{
    const Vec2 near = viewport_place_of(&self->viewport, (Point){0});
    const Vec2 far = viewport_place_of(&self->viewport, self->viewport.picture);
    const Vec2 middle = {floor((near.x + far.x) / 2) + 0.5, floor((near.y + far.y) / 2) + 0.5};
    if (self->easel.pen.mirror_across) {
        cairo_move_to(cr, middle.x, near.y);
        cairo_line_to(cr, middle.x, far.y);
    }
    if (self->easel.pen.mirror_down) {
        cairo_move_to(cr, near.x, middle.y);
        cairo_line_to(cr, far.x, middle.y);
    }
    paint_outline(cr, &(GdkRGBA){0.6F, 0.76F, 0.95F, 1}, 1);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *unused)
{
    PixelCanvas *self = GRAVEDIT_PIXEL_CANVAS(area);
    if (!self->scene.picture)
        return;
    canvas_paint_scene(cr, &self->scene, &self->viewport,
                       gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_SQUARE);
    g_signal_emit(self, signals[SIGNAL_OVERLAY], 0, cr);
    if (self->grab)
        return;
    paint_mirrors(self, cr);
    if (self->is_hovered && !is_on_selection(self))
        paint_nib(self, cr);
    if (self->easel.selection)
        paint_selection(self, cr);
}

static void show_cursor(PixelCanvas *self)
{
    const char *name = self->grab || is_on_selection(self) ? "move" : "crosshair";
    GdkCursor *cursor = gtk_widget_get_cursor(GTK_WIDGET(self));
    if (!cursor || !g_str_equal(gdk_cursor_get_name(cursor), name))
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), name);
}

static void on_hover(void *canvas, const Pointer *pointer)
{
    PixelCanvas *self = canvas;
    const Point pixel = viewport_pixel_at(&self->viewport, pointer->at);
    const bool is_picking = pointer->modifiers & GDK_ALT_MASK;
    self->pointer = pointer->at;
    if (self->is_hovered && point_equal(pixel, self->hovered) && is_picking == self->is_picking)
        return;
    self->is_hovered = true;
    self->hovered = pixel;
    self->is_picking = is_picking;
    show_cursor(self);
    gtk_widget_queue_draw(canvas);
    g_signal_emit(self, signals[SIGNAL_HOVERED], 0);
}

static void on_leave(void *canvas, const Pointer *pointer)
{
    GRAVEDIT_PIXEL_CANVAS(canvas)->is_hovered = false;
    gtk_widget_queue_draw(canvas);
    g_signal_emit(canvas, signals[SIGNAL_HOVERED], 0);
}

static Grip grip_of(const Pointer *pointer)
{
    return (Grip){
        .erases = pointer->button == GDK_BUTTON_SECONDARY,
        .extends = pointer->modifiers & GDK_SHIFT_MASK,
        .picks = pointer->modifiers & GDK_ALT_MASK,
        .copies = pointer->modifiers & GDK_CONTROL_MASK,
    };
}

static void on_press(void *canvas, const Pointer *pointer)
{
    PixelCanvas *self = canvas;
    if (pointer->button > GDK_BUTTON_SECONDARY || pointer->button == GDK_BUTTON_MIDDLE)
        return;
    on_hover(self, pointer);
    self->grip = grip_of(pointer);
    if (self->grab)
        self->grab(self->easel.owner, self->hovered, self->hovered, false);
    else
        easel_press(&self->easel, self->hovered, self->grip);
    pixel_canvas_changed(self);
}

static gboolean flush(GtkWidget *widget, GdkFrameClock *clock, void *unused)
{
    PixelCanvas *self = GRAVEDIT_PIXEL_CANVAS(widget);
    self->flush_tick = 0;
    easel_flush(&self->easel);
    gtk_widget_queue_draw(widget);
    g_signal_emit(self, signals[SIGNAL_HOVERED], 0);
    return G_SOURCE_REMOVE;
}

/* However many points come in, the sheet is edited once a frame. */
static void queue_flush(PixelCanvas *self)
{
    if (!self->flush_tick)
        self->flush_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), flush, NULL, NULL);
}

static void on_drag(void *canvas, const Pointer *pointer)
{
    PixelCanvas *self = canvas;
    if (pointer->button == GDK_BUTTON_MIDDLE) {
        self->fits = false;
        viewport_pan(&self->viewport,
                     (Point){(int)(round(pointer->at.x) - round(pointer->from.x)),
                             (int)(round(pointer->at.y) - round(pointer->from.y))});
    }
    const Point from = self->hovered;
    self->hovered = viewport_pixel_at(&self->viewport, pointer->at);
    if (pointer->button != GDK_BUTTON_MIDDLE && !self->grab)
        easel_drag(&self->easel, self->hovered, grip_of(pointer));
    else if (pointer->button != GDK_BUTTON_MIDDLE && !point_equal(from, self->hovered))
        self->grab(self->easel.owner, from, self->hovered, false);
    queue_flush(self);
}

static void on_release(void *canvas, const Pointer *pointer)
{
    PixelCanvas *self = canvas;
    easel_release(&self->easel);
    if (self->grab && pointer->button != GDK_BUTTON_MIDDLE)
        self->grab(self->easel.owner, self->hovered, self->hovered, true);
    pixel_canvas_changed(self);
}

static void on_scroll(void *canvas, const Pointer *pointer, double notches)
{
    PixelCanvas *self = canvas;
    const int steps = (int)(self->notches + notches);
    self->notches += notches - steps;
    if (pointer->modifiers & GDK_CONTROL_MASK) {
        self->easel.pen.size = CLAMP(self->easel.pen.size + steps, 1, PEN_MAX_SIZE);
    } else if (steps != 0) {
        self->fits = false;
        viewport_step_zoom(&self->viewport, steps, pointer->at);
    }
    on_hover(self, pointer);
    pixel_canvas_changed(self);
}

static void settle_viewport(PixelCanvas *self)
{
    if (self->fits)
        viewport_fit(&self->viewport);
    else
        viewport_pan(&self->viewport, (Point){0});
}

static void resize(GtkDrawingArea *area, int width, int height)
{
    PixelCanvas *self = GRAVEDIT_PIXEL_CANVAS(area);
    self->viewport.canvas = (Point){width, height};
    settle_viewport(self);
    /* Not now: the zoom may be shown in a label, and the layout is under way. */
    queue_flush(self);
}

static void clear_scene(CanvasScene *scene)
{
    g_clear_pointer(&scene->picture, rendering_free);
    for (int index = 0; index < GHOST_COUNT; index++)
        g_clear_pointer(&scene->ghosts[index].picture, rendering_free);
}

static void finalize(GObject *object)
{
    PixelCanvas *self = GRAVEDIT_PIXEL_CANVAS(object);
    easel_clear(&self->easel);
    clear_scene(&self->scene);
    G_OBJECT_CLASS(pixel_canvas_parent_class)->finalize(object);
}

static void pixel_canvas_class_init(PixelCanvasClass *class)
{
    static const char *const names[SIGNAL_COUNT] = {"changed", "hovered", "overlay"};
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_DRAWING_AREA_CLASS(class)->resize = resize;
    for (int index = 0; index < SIGNAL_COUNT; index++) {
        signals[index] =
            g_signal_new(names[index], GRAVEDIT_TYPE_PIXEL_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                         NULL, G_TYPE_NONE, index == SIGNAL_OVERLAY, G_TYPE_POINTER);
    }
}

static void pixel_canvas_init(PixelCanvas *self)
{
    static const PointerHandlers handlers = {on_hover, on_leave,   on_press,
                                             on_drag,  on_release, on_scroll};
    self->viewport = (Viewport){.zoom = 1, .picture = {1, 1}};
    self->fits = self->scene.pixel_grid = true;
    gtk_widget_add_css_class(GTK_WIDGET(self), "pixel-canvas");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    pointer_watch(GTK_WIDGET(self), &handlers);
}

void pixel_canvas_attach(PixelCanvas *self, const Sheet *sheet, void *owner)
{
    easel_init(&self->easel, sheet, owner);
}

void pixel_canvas_show(PixelCanvas *self, Rendering *picture, const Ghost ghosts[GHOST_COUNT])
{
    clear_scene(&self->scene);
    self->scene.picture = picture;
    if (ghosts)
        memcpy(self->scene.ghosts, ghosts, sizeof self->scene.ghosts);
    self->viewport.picture = (Point){picture->surface.width, picture->surface.height};
    settle_viewport(self);
    show_cursor(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void pixel_canvas_fit(PixelCanvas *self)
{
    self->fits = true;
    settle_viewport(self);
    pixel_canvas_changed(self);
}

void pixel_canvas_reveal(PixelCanvas *self, Point pixel)
{
    Viewport *viewport = &self->viewport;
    const Vec2 place = viewport_place_of(viewport, pixel);
    if (!self->fits)
        viewport_pan(viewport, (Point){viewport->canvas.x / 2 - (int)place.x,
                                       viewport->canvas.y / 2 - (int)place.y});
    self->is_hovered = true;
    self->hovered = pixel;
    pixel_canvas_changed(self);
}

void pixel_canvas_changed(PixelCanvas *self)
{
    show_cursor(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
}

const char *pixel_canvas_hint(const PixelCanvas *self)
{
    static const char *const hints[TOOL_COUNT] = {
        [TOOL_PENCIL] =
            N_("Drag to draw · Right button erases · Shift+click joins · Alt+click picks"),
        [TOOL_ERASER] = N_("Drag to erase · Shift+click erases a line"),
        [TOOL_LINE] = N_("Drag a line · Shift keeps it level, upright or diagonal"),
        [TOOL_RECTANGLE] = N_("Drag a rectangle · Shift makes it a square"),
        [TOOL_ELLIPSE] = N_("Drag an ellipse · Shift makes it a circle"),
        [TOOL_FILL] = N_("Click to fill an area of one colour"),
        [TOOL_REPLACE] = N_("Click a colour to replace it everywhere"),
        [TOOL_PICKER] = N_("Click to pick a colour"),
        [TOOL_SELECT] = N_("Drag to select · Shift adds · Right button takes away"),
        [TOOL_LASSO] = N_("Draw round what to select · Shift adds · Right button takes away"),
        [TOOL_WAND] = N_("Click to select an area of one colour · Shift adds"),
    };
    if (self->is_picking)
        return _(hints[TOOL_PICKER]);
    if (is_on_selection(self))
        return _("Drag to move · Ctrl+drag copies");
    if (self->easel.tool == TOOL_PENCIL && self->easel.stamp.pixels)
        return _("Drag to lay the brush · Esc goes back to the pencil");
    return _(hints[self->easel.tool]);
}
