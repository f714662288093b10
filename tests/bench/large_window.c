/* The longest that one thing holds the main thread in the large project, painting included. */
#include "bench.h"
#include "gui.h"
#include "large_project.h"
#include "project/room/room_asset.h"

#define FRAME_MICROSECONDS (1e6 / 60)

/* Long enough for all that an edit sets off: checks, thumbnails and the draft. */
enum { TURNS = 3, AFTERMATH_MS = 1200, GLANCE_MS = 150 };

typedef struct {
    const char *name;
    AssetKind kind; /* that is shown beforehand */
    void (*act)(Document *document);
    guint aftermath_ms;
} Act;

static void switch_asset(Document *document)
{
    const Project *project = document_project(document);
    const Asset *shown = document_asset(document);
    const int next = project_position(project, shown) + 1;
    document_select(document, project_nth(project, shown->kind, next)->id);
}

static void edit(Document *document)
{
    g_autoptr(Project) project = project_copy(document_project(document));
    Asset *asset = project_edit(project, document_asset(document)->id);
    if (asset->kind == ASSET_ROOM) {
        Brick *brick = &((RoomAsset *)asset)->room.bricks[0];
        *brick = brick_is_empty(*brick) ? brick_make(BRICK_PLAIN, COLOUR_MIN, false) : (Brick){0};
    } else {
        g_autofree char *name = g_strconcat(asset->name, "+", NULL);
        asset_set_name(asset, name);
    }
    document_commit(document, project, "Edit");
}

static void duplicate(Document *document)
{
    g_autoptr(Project) project = project_copy(document_project(document));
    project_duplicate(project, document_asset(document)->id);
    document_commit(document, project, "Duplicate");
}

static const Act acts[] = {
    {"switch room", ASSET_ROOM, switch_asset, GLANCE_MS},
    {"edit and draft a room", ASSET_ROOM, edit, AFTERMATH_MS},
    {"undo", ASSET_ROOM, document_undo, GLANCE_MS},
    {"duplicate a room", ASSET_ROOM, duplicate, GLANCE_MS},
    {"switch sprite", ASSET_SPRITE, switch_asset, GLANCE_MS},
    {"rename a sprite", ASSET_SPRITE, edit, AFTERMATH_MS},
    {"switch scene", ASSET_SCENE, switch_asset, GLANCE_MS},
    {"rename a scene", ASSET_SCENE, edit, AFTERMATH_MS},
};

static void set_flag(void *flag)
{
    *(bool *)flag = true;
}

static double longest_iteration(guint milliseconds)
{
    bool is_over = false;
    double longest = 0;
    g_timeout_add_once(milliseconds, set_flag, &is_over);
    while (!is_over || g_main_context_pending(NULL)) {
        const double start = bench_thread_time();
        g_main_context_iteration(NULL, true);
        longest = fmax(longest, bench_thread_time() - start);
    }
    return longest;
}

static double longest_hold(Document *document, const Act *act)
{
    const double start = bench_thread_time();
    act->act(document);
    const double acting = bench_thread_time() - start;
    return fmax(acting, longest_iteration(act->aftermath_ms));
}

static void show_in_window(void *path)
{
    gui_open(path);
    gui_close_windows();
}

void bench_large_window(const Bench *bench)
{
    large_project_save(1, "large.gravedit");
    large_project_save(10, "usual.gravedit");
    Document *document = main_window_document(gui_open("large.gravedit"));
    for (const Act *act = acts; act < acts + G_N_ELEMENTS(acts); act++) {
        if (act == acts || act->kind != act[-1].kind) {
            document_select(document, project_nth(document_project(document), act->kind, 0)->id);
            longest_iteration(AFTERMATH_MS);
        }
        double best = INFINITY;
        for (int turn = 0; turn < TURNS; turn++)
            best = fmin(best, longest_hold(document, act));
        g_autofree char *name = g_strconcat("large project: ", act->name, NULL);
        bench_report(bench, name, 1, best, FRAME_MICROSECONDS);
    }
    gui_close_windows();

    const Contender sizes[] = {{"ours", show_in_window, "large.gravedit"},
                               {"a tenth", show_in_window, "usual.gravedit"}};
    bench_compare_work(bench, "show ten times as much", 0.083, sizes, G_N_ELEMENTS(sizes));
}
