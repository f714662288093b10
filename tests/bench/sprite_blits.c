/* A round, masked sprite drawn at many places of a 640×480 screen, some of them over its edges.
 * The peers get their run-length encoded sprites, and Allegro its plain one too. */
#define ALLEGRO_NO_MAGIC_MAIN
#define ALLEGRO_NO_COMPATIBILITY
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <allegro.h>
#include <errno.h>
#include <glib.h>

#include "bench.h"
#include "engine/base/random.h"
#include "engine/sprite/sprite.h"

enum { WIDTH = 640, HEIGHT = 480, PLACES = 100, BACKGROUND = 7 };

typedef struct {
    Point places[PLACES];
    Sprite sprite;
    Surface screen;
    SDL_Surface *sdl_sprite, *sdl_screen;
    BITMAP *allegro_sprite, *allegro_screen;
    RLE_SPRITE *allegro_runs;
} Scene;

static void draw_ours(void *data)
{
    Scene *scene = data;
    for (const Point *at = scene->places; at < scene->places + PLACES; at++)
        sprite_draw(&scene->screen, &scene->sprite, *at, false);
}

static void draw_sdl(void *data)
{
    Scene *scene = data;
    for (const Point *at = scene->places; at < scene->places + PLACES; at++)
        SDL_BlitSurface(scene->sdl_sprite, NULL, scene->sdl_screen, &(SDL_Rect){at->x, at->y});
}

static void draw_allegro(void *data)
{
    Scene *scene = data;
    for (const Point *at = scene->places; at < scene->places + PLACES; at++)
        draw_sprite(scene->allegro_screen, scene->allegro_sprite, at->x, at->y);
}

static void draw_allegro_runs(void *data)
{
    Scene *scene = data;
    for (const Point *at = scene->places; at < scene->places + PLACES; at++)
        draw_rle_sprite(scene->allegro_screen, scene->allegro_runs, at->x, at->y);
}

static void prepare_peers(Scene *scene)
{
    const Sprite *sprite = &scene->sprite;
    scene->sdl_screen = SDL_CreateRGBSurface(0, WIDTH, HEIGHT, 8, 0, 0, 0, 0);
    scene->sdl_sprite = SDL_CreateRGBSurface(0, sprite->width, sprite->height, 8, 0, 0, 0, 0);
    scene->allegro_screen = create_bitmap_ex(8, WIDTH, HEIGHT);
    scene->allegro_sprite = create_bitmap_ex(8, sprite->width, sprite->height);
    for (int y = 0; y < sprite->height; y++) {
        const uint8_t *row = sprite->pixels + y * sprite->width;
        memcpy((uint8_t *)scene->sdl_sprite->pixels + y * scene->sdl_sprite->pitch, row,
               (size_t)sprite->width);
        memcpy(scene->allegro_sprite->line[y], row, (size_t)sprite->width);
    }
    SDL_FillRect(scene->sdl_screen, NULL, BACKGROUND);
    SDL_SetColorKey(scene->sdl_sprite, SDL_TRUE, 0);
    SDL_SetSurfaceRLE(scene->sdl_sprite, 1);
    clear_to_color(scene->allegro_screen, BACKGROUND);
    scene->allegro_runs = get_rle_sprite(scene->allegro_sprite);
}

static void release_peers(Scene *scene)
{
    SDL_FreeSurface(scene->sdl_screen);
    SDL_FreeSurface(scene->sdl_sprite);
    destroy_rle_sprite(scene->allegro_runs);
    destroy_bitmap(scene->allegro_screen);
    destroy_bitmap(scene->allegro_sprite);
}

static void compare(const Bench *bench, int width, int height, double goal)
{
    Random random = {1};
    g_autofree uint8_t *pixels = g_malloc((size_t)width * (size_t)height);
    g_autofree uint8_t *mask = g_malloc((size_t)width * (size_t)height);
    g_autofree SpriteRow *rows = g_new(SpriteRow, (size_t)height);
    g_autofree uint8_t *frame = g_malloc(WIDTH * HEIGHT);
    for (int at = 0; at < width * height; at++) {
        const div_t place = div(at, width);
        const double x = (2.0 * place.rem + 1) / width - 1;
        const double y = (2.0 * place.quot + 1) / height - 1;
        pixels[at] = x * x + y * y <= 1 ? (uint8_t)(1 + random_below(&random, 255)) : 0;
        mask[at] = pixels[at] ? MASK_COVER : MASK_KEEP;
    }
    Scene scene = {.sprite = {width, height, .pixels = pixels, .mask = mask, .rows = rows},
                   .screen = {frame, WIDTH, HEIGHT}};
    sprite_measure(&scene.sprite, rows);
    surface_clear(&scene.screen, BACKGROUND);
    for (int place = 0; place < PLACES; place++)
        scene.places[place] = (Point){random_below(&random, WIDTH - width / 2) - width / 4,
                                      random_below(&random, HEIGHT - height / 2) - height / 4};
    prepare_peers(&scene);

    const Contender contenders[] = {
        {"Gravedit", draw_ours, &scene},
        {"SDL2", draw_sdl, &scene},
        {"Allegro", draw_allegro, &scene},
        {"Allegro", draw_allegro_runs, &scene},
    };
    g_autofree char *name = g_strdup_printf("%d blits, %dx%d", PLACES, width, height);
    bench_compare(bench, name, goal, contenders, G_N_ELEMENTS(contenders));
    g_assert_true(memcmp(scene.sdl_screen->pixels, frame, WIDTH * HEIGHT) == 0);
    g_assert_true(memcmp(scene.allegro_screen->line[0], frame, WIDTH * HEIGHT) == 0);
    release_peers(&scene);
}

void bench_sprite_blits(const Bench *bench)
{
    install_allegro(SYSTEM_NONE, &errno, NULL);
    compare(bench, 16, 17, 4);
    compare(bench, 32, 52, 4);
    compare(bench, 256, 360, 1.2);
    allegro_exit();
}
