/* From a pointer event to a finished frame, in a window that fills the screen.
 *
 * The peer is a bare window that shows a ready buffer anew at each move. The time is the main
 * thread's: it leaves out the wait for the next frame, and the X server's copying. */
#include <malloc.h>

#include "bench.h"
#include "gui.h"

enum { TURNS = 3, MOVES = 12, KEPT_BYTES = 16 << 20 };

static const Point middle = {BENCH_SCREEN_WIDTH / 2, BENCH_SCREEN_HEIGHT * 2 / 5};

typedef struct {
    const char *name;
    const char *example;
    AssetKind kind;
    int button; /* held meanwhile, or 0 */
} Gesturing;

static const Gesturing cases[] = {
    {"hover over a room", "tower", ASSET_ROOM},
    {"turn a room", "tower", ASSET_ROOM, GUI_RIGHT},
    {"hover over a sprite", "st", ASSET_SPRITE},
    {"draw on a sprite", "st", ASSET_SPRITE, GUI_LEFT},
    {"drag on an animation", "st", ASSET_ANIMATION, GUI_LEFT},
    {"hover over a scene", "adventure", ASSET_SCENE},
    {"drag on a scene", "adventure", ASSET_SCENE, GUI_LEFT},
};

static GBytes *grab_screen(void)
{
    return gui_grab((Rect){0, 0, BENCH_SCREEN_WIDTH, BENCH_SCREEN_HEIGHT});
}

static void fill_screen(GtkWindow *window)
{
    gtk_window_set_default_size(window, BENCH_SCREEN_WIDTH, BENCH_SCREEN_HEIGHT);
    gtk_window_present(window);
    gui_wait_until(gtk_widget_get_width(GTK_WIDGET(window)) > BENCH_SCREEN_WIDTH * 0.95);
    gui_settle();
}

/* The mean time of a move, in the best turn. They go back and forth near the window's middle. */
static double time_moves(int button)
{
    double best = INFINITY;
    gui_move_on_screen(middle);
    if (button)
        gui_button(button, true);
    for (int turn = 0; turn < TURNS; turn++) {
        const double start = bench_thread_time();
        for (int move = 0; move < MOVES; move++)
            gui_move_on_screen((Point){middle.x + (move % 2 ? 60 : -60), middle.y + move * 12});
        best = fmin(best, (bench_thread_time() - start) / MOVES);
    }
    if (button)
        gui_button(button, false);
    return best;
}

static void paint_buffer(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *buffer)
{
    cairo_set_source_surface(cr, buffer, 0, 0);
    cairo_paint(cr);
}

static double time_bare_window(void)
{
    cairo_surface_t *buffer =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, BENCH_SCREEN_WIDTH, BENCH_SCREEN_HEIGHT);
    GtkWidget *area = gtk_drawing_area_new();
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), paint_buffer, buffer,
                                   (GDestroyNotify)cairo_surface_destroy);
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(gtk_widget_queue_draw), area);
    gtk_widget_add_controller(area, motion);
    fill_screen(g_object_new(GTK_TYPE_WINDOW, "child", area, "decorated", false, NULL));
    const double time = time_moves(0);
    gui_close_windows();
    return time;
}

static double time_editor(const Gesturing *gesturing)
{
    MainWindow *window = gui_open_template(gesturing->example);
    Document *document = main_window_document(window);
    document_select(document, project_nth(document_project(document), gesturing->kind, 0)->id);
    fill_screen(GTK_WINDOW(window));
    gui_move_on_screen(middle);
    g_autoptr(GBytes) before = grab_screen();
    const double time = time_moves(gesturing->button);
    g_autoptr(GBytes) after = grab_screen();
    g_assert_false(g_bytes_equal(before, after));
    gui_close_windows();
    return time;
}

void bench_pointer(const Bench *bench)
{
    /* Or else the peer's frame may be new memory each time, which makes it four times as slow. */
    mallopt(M_MMAP_THRESHOLD, KEPT_BYTES);
    mallopt(M_TRIM_THRESHOLD, 4 * KEPT_BYTES);
    for (size_t row = 0; row < G_N_ELEMENTS(cases); row++) {
        const double ours = time_editor(&cases[row]);
        bench_print_row(bench, cases[row].name, 0.8, ours, time_bare_window(), "bare GTK");
    }
}
