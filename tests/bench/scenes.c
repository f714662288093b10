/* The example's quay: a frame of play, a step of a stroke on its walk map as the scene editor takes
 * it, and a way across it. The window's own painting is not in them, and the peer is the clock. */
#include "bench.h"
#include "project/scene/scene_sheet.h"
#include "project/scene/staging.h"
#include "project/scene/survey.h"
#include "project/templates.h"

enum { WIDTH = 640, HEIGHT = 480 };

typedef struct {
    const Project *project;
    const SceneAsset *scene;
    Staging *staging;
    Visit visit;
    Plane *cover;
    uint32_t words[WIDTH * HEIGHT];
} Quay;

static void show(Quay *quay, const Staging *staging)
{
    g_autoptr(Rendering) screen = staging_render(staging, &quay->visit);
    surface_to_rgb(&screen->surface, &screen->palette, quay->words, WIDTH);
}

static void play_frame(void *data)
{
    Quay *quay = data;
    const Adventure *adventure = staging_adventure(quay->staging);
    if (!quay->visit.hero.is_walking)
        visit_send(&quay->visit, adventure, (Point){quay->visit.hero.place.x < 40 ? 76 : 0, 38},
                   (Hit){0});
    visit_tick(&quay->visit, adventure);
    show(quay, quay->staging);
}

static void paint_floor(void *data)
{
    Quay *quay = data;
    g_autoptr(Project) project = project_copy(quay->project);
    map_sheet_apply(project_edit(project, quay->scene->asset.id), MAP_WALK,
                    &(PixelEdit){.cover = quay->cover}, WALK_FLOOR);
    g_autoptr(Staging) staging = staging_new(project);
    staging_load(staging, quay->scene->asset.id);
    show(quay, staging);
}

static void find_way(void *data)
{
    const Ground ground = scene_ground(((Quay *)data)->scene);
    Wave *wave = wave_spread(&ground, (Point){76, 38});
    g_autofree char *commands = way_commands(wave, (Point){0, 38});
    g_assert(commands);
    wave_free(wave);
}

void bench_scenes(const Bench *bench)
{
    g_autoptr(Project) project = template_open(template_find("adventure", NULL));
    g_autoptr(Staging) staging = staging_new(project);
    g_autoptr(Plane) cover = plane_new(WIDTH, HEIGHT, 0);
    g_autofree Quay *quay = g_new0(Quay, 1);
    Surface stroke = plane_surface(cover);
    surface_fill(&stroke, (Rect){100, 200, 400, 90}, 1);
    quay->project = project;
    quay->scene = project_scene(project, 0);
    quay->staging = staging;
    quay->cover = cover;
    visit_enter(&quay->visit, staging_adventure(staging),
                staging_load(staging, quay->scene->asset.id), NULL);

    const double tick = G_USEC_PER_SEC / (double)SCENE_TICKS_PER_SECOND;
    bench_against_clock(bench, "scene frame 640x480", 4, &(Contender){"Gravedit", play_frame, quay},
                        tick);
    bench_against_clock(bench, "scene stroke", 4, &(Contender){"Gravedit", paint_floor, quay},
                        G_USEC_PER_SEC / 60.0);
    bench_against_clock(bench, "scene way 80x45", 4, &(Contender){"Gravedit", find_way, quay},
                        tick);
}
