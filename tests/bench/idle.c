/* What each example costs while nobody touches it, once the autoplayer has judged its rooms. */
#include "bench.h"
#include "editor/room/autoplay/autoplayer.h"
#include "gui.h"
#include "project/templates.h"

enum { SETTLING_MS = 700, WATCH_MS = 1000 };

/* A thousandth of a core: the watch's own timer takes some of it. */
#define ALLOWED_MICROSECONDS 1000.0

static void run_for(guint milliseconds)
{
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, false);
    g_timeout_add_once(milliseconds, (GSourceOnceFunc)g_main_loop_quit, loop);
    g_main_loop_run(loop);
}

void bench_idle(const Bench *bench)
{
    for (const Template *example = templates; example->id; example++) {
        if (!example->is_example)
            continue;
        Document *document = main_window_document(gui_open_template(example->id));
        gui_wait_until(autoplayer_is_idle(autoplayer_of(document)));
        run_for(SETTLING_MS);
        const clock_t start = clock();
        run_for(WATCH_MS);
        const double used = (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC;
        g_autofree char *name = g_strconcat("an idle second: ", example->id, NULL);
        bench_report(bench, name, 1, used, ALLOWED_MICROSECONDS);
        gui_close_windows();
    }
}
