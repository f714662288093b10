#include "editor/palette/palette_grid.h"

#include <glib/gi18n.h>

#include "editor/widgets/paint.h"
#include "editor/widgets/pointer.h"
#include "project/palette/nearest.h"

enum { MARGIN = 12, CELL_MAX = 120, NOT_DROPPING = -1, ROOM_FOR_TWO_LINES = 32 };

struct _PaletteGrid {
    GtkDrawingArea parent;
    Palette colours;
    int count;
    size_t uses[PALETTE_SIZE];
    bool has_uses;

    int anchor, current;
    int grabbed; /* how far into the selection it was taken hold of */
    int drop;    /* where it would start */
};

G_DEFINE_FINAL_TYPE(PaletteGrid, palette_grid, GTK_TYPE_DRAWING_AREA)

static guint selected_signal;
static guint dropped_signal;

/* Multiples of eight keep the usual ramps in line. */
static int columns_of(const PaletteGrid *self)
{
    return self->count > 64 ? 16 : 8;
}

Rect palette_grid_cell(PaletteGrid *self, int index)
{
    const int columns = columns_of(self);
    const int rows = (self->count + columns - 1) / columns;
    const Point room = {gtk_widget_get_width(GTK_WIDGET(self)),
                        gtk_widget_get_height(GTK_WIDGET(self))};
    const int width = CLAMP((room.x - 2 * MARGIN) / columns, 1, CELL_MAX);
    const int height = CLAMP((room.y - 2 * MARGIN) / rows, 1, width);
    const Point origin = {(room.x - columns * width) / 2, (room.y - rows * height) / 2};
    return (Rect){origin.x + index % columns * width, origin.y + index / columns * height, width,
                  height};
}

static int index_at(PaletteGrid *self, Vec2 at)
{
    const Rect first = palette_grid_cell(self, 0);
    const int column = CLAMP(((int)at.x - first.x) / first.width, 0, columns_of(self) - 1);
    const int row = MAX(((int)at.y - first.y) / first.height, 0);
    return MIN(row * columns_of(self) + column, self->count - 1);
}

static char *count_text(size_t count)
{
    if (count == 0)
        return g_strdup("–");
    if (count >= 1000000)
        return g_strdup_printf(C_("millions of pixels", "%zuM"), count / 1000000);
    return count >= 1000 ? g_strdup_printf(C_("thousands of pixels", "%zuk"), count / 1000)
                         : g_strdup_printf("%zu", count);
}

static void draw_cell(PaletteGrid *self, cairo_t *cr, int index)
{
    static const Rgb black = {0, 0, 0};
    static const Rgb white = {UINT8_MAX, UINT8_MAX, UINT8_MAX};
    const Rect cell = palette_grid_cell(self, index);
    const Rgb colour = self->colours.colours[index];
    paint_set_colour(cr, colour);
    cairo_rectangle(cr, cell.x, cell.y, cell.width - 1, cell.height - 1);
    cairo_fill(cr);

    const bool has_two_lines = self->has_uses && cell.height >= ROOM_FOR_TWO_LINES;
    const Vec2 centre = {cell.x + cell.width / 2.0, cell.y + cell.height / 2.0};
    const double ink = rgb_distance(colour, black) > rgb_distance(colour, white) ? 0 : 1;
    g_autofree char *number = g_strdup_printf("%d", index);
    g_autofree char *uses = count_text(self->uses[index]);
    cairo_set_source_rgba(cr, ink, ink, ink, 0.6);
    paint_caption(cr, GTK_WIDGET(self), number,
                  (Vec2){centre.x, centre.y - (has_two_lines ? 7 : 0)});
    cairo_set_source_rgb(cr, ink, ink, ink);
    if (has_two_lines)
        paint_caption(cr, GTK_WIDGET(self), uses, (Vec2){centre.x, centre.y + 7});
}

static void trace_run(PaletteGrid *self, cairo_t *cr, int first, int last)
{
    const int columns = columns_of(self);
    for (int start = first; start <= last; start += columns - start % columns) {
        const Rect from = palette_grid_cell(self, start);
        const Rect to = palette_grid_cell(self, MIN(last, start - start % columns + columns - 1));
        cairo_rectangle(cr, from.x + 1, from.y + 1, to.x + to.width - from.x - 3, from.height - 3);
    }
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *unused)
{
    static const GdkRGBA white = {1, 1, 1, 1};
    PaletteGrid *self = GRAVEDIT_PALETTE_GRID(area);
    for (int index = 0; index < self->count; index++)
        draw_cell(self, cr, index);
    const ColourRun run = palette_grid_selection(self);
    trace_run(self, cr, run.first, run.last);
    paint_outline(cr, &white, 1);
    trace_run(self, cr, run.current, run.current);
    paint_outline(cr, &white, 3);
    if (self->drop != NOT_DROPPING) {
        cairo_set_dash(cr, (const double[]){5, 4}, 2, 0);
        trace_run(self, cr, self->drop, self->drop + run.last - run.first);
        paint_outline(cr, &white, 2);
    }
}

static void on_press(void *canvas, const Pointer *pointer)
{
    PaletteGrid *self = canvas;
    const int index = index_at(self, pointer->at);
    const ColourRun run = palette_grid_selection(self);
    self->grabbed = index - run.first;
    if (pointer->modifiers & GDK_SHIFT_MASK)
        palette_grid_select(self, self->anchor, index);
    else if (index >= run.first && index <= run.last)
        self->drop = run.first;
    else
        palette_grid_select(self, index, index);
}

static void on_drag(void *canvas, const Pointer *pointer)
{
    PaletteGrid *self = canvas;
    const int index = index_at(self, pointer->at);
    if (self->drop == NOT_DROPPING) {
        palette_grid_select(self, self->anchor, index);
        return;
    }
    const int last_start = self->count - 1 - abs(self->current - self->anchor);
    self->drop = CLAMP(index - self->grabbed, 0, last_start);
    gtk_widget_queue_draw(canvas);
}

static void on_release(void *canvas, const Pointer *pointer)
{
    PaletteGrid *self = canvas;
    const int drop = self->drop;
    self->drop = NOT_DROPPING;
    if (drop == palette_grid_selection(self).first)
        palette_grid_select(self, drop + self->grabbed, drop + self->grabbed);
    else if (drop != NOT_DROPPING)
        g_signal_emit(self, dropped_signal, 0, drop);
    gtk_widget_queue_draw(canvas);
}

static gboolean on_key(PaletteGrid *self, guint key, guint code, GdkModifierType modifiers)
{
    const int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    const int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    if (!(across || down) || modifiers & GDK_CONTROL_MASK)
        return GDK_EVENT_PROPAGATE;
    const int next = self->current + across + down * columns_of(self);
    palette_grid_select(self, modifiers & GDK_SHIFT_MASK ? self->anchor : next, next);
    return GDK_EVENT_STOP;
}

static void palette_grid_class_init(PaletteGridClass *class)
{
    selected_signal = g_signal_new("selected", GRAVEDIT_TYPE_PALETTE_GRID, G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
    dropped_signal = g_signal_new("dropped", GRAVEDIT_TYPE_PALETTE_GRID, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void palette_grid_init(PaletteGrid *self)
{
    static const PointerHandlers handlers = {
        .press = on_press, .drag = on_drag, .release = on_release};
    self->count = 1;
    self->drop = NOT_DROPPING;
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    pointer_watch(GTK_WIDGET(self), &handlers);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

void palette_grid_show(PaletteGrid *self, const PaletteAsset *palette, const size_t *uses)
{
    self->colours = palette_shown(palette);
    self->count = palette->count;
    self->has_uses = uses != NULL;
    if (uses)
        memcpy(self->uses, uses, sizeof self->uses);
    self->drop = NOT_DROPPING;
    palette_grid_select(self, self->anchor, self->current);
}

ColourRun palette_grid_selection(PaletteGrid *self)
{
    return (ColourRun){MIN(self->anchor, self->current), MAX(self->anchor, self->current),
                       self->current};
}

void palette_grid_select(PaletteGrid *self, int anchor, int current)
{
    self->anchor = CLAMP(anchor, 0, self->count - 1);
    self->current = CLAMP(current, 0, self->count - 1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, selected_signal, 0);
}
