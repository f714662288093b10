/* The game's sprites, from a project through an export to gravplay. */
#include <glib.h>

#include "engine/room/game/play.h"
#include "formats/export.h"
#include "formats/room/room_formats.h"
#include "games.h"
#include "player/rooms.h"
#include "project/room/game_sprites.h"
#include "scratch.h"
#include "tool.h"

typedef struct {
    uint8_t pixels[GAME_WIDTH * GAME_HEIGHT];
} Screen;

static Screen screen_with(const Art *art)
{
    const Room room = with(room_empty(), BELOW, brick_make_bonus(6));
    Screen screen;
    Play play;
    play_start(&play, &room);
    play_draw(&play, &(Surface){screen.pixels, GAME_WIDTH, GAME_HEIGHT}, art);
    return screen;
}

static bool look_alike(const Art *a, const Art *b)
{
    const Screen first = screen_with(a);
    const Screen second = screen_with(b);
    return memcmp(&first, &second, sizeof first) == 0;
}

static const Art *art_in_gravplay(const char *path)
{
    static Rooms rooms;
    rooms.art = (Art){0};
    g_assert_true(rooms_load(&rooms, path, NULL));
    return &rooms.art;
}

static Project *project_with_sprites(void)
{
    const Room room = room_empty();
    Project *project = project_new();
    project_put(project, &room_asset_new(&room)->asset);
    project_add_game_sprites(project);
    return project;
}

static void remove_sheet(Project *project, ArtSheet sheet)
{
    project_remove(project, project_game_sprite(project, sheet)->asset.id);
}

static bool export_rooms(const Project *project, GError **error)
{
    g_autoptr(Export) export = export_new(project, "rooms.dat", &rooms_format, ASSET_NONE);
    return export_run(export, error) && export_write(export, NULL, error);
}

static void test_gravplay_shows_what_the_preview_does(void)
{
    g_autoptr(Project) project = project_with_sprites();
    remove_sheet(project, SHEET_BALL);
    g_autoptr(GameArt) unchanged = game_art_new(project);
    g_assert_true(look_alike(&unchanged->art, NULL));

    SpriteAsset *bonuses =
        project_edit(project, project_game_sprite(project, SHEET_BONUSES)->asset.id);
    plane_replace(&bonuses->frames[BONUS_GEM].cels[0], plane_new(12, 12, 60));
    g_autoptr(GameArt) changed = game_art_new(project);
    g_assert_false(look_alike(&changed->art, NULL));
    g_assert_true(export_rooms(project, NULL));
    g_assert_true(look_alike(&changed->art, art_in_gravplay("rooms.dat")));

    tool_run("import copy.gravedit rooms.dat");
    tool_run("convert copy.gravedit packed.dat --compress");
    g_assert_true(look_alike(&changed->art, art_in_gravplay("packed.dat")));

    /* A bank from before must not outlive its sprites. */
    for (ArtSheet sheet = SHEET_BONUSES; sheet <= SHEET_SKY; sheet++)
        remove_sheet(project, sheet);
    g_assert_true(export_rooms(project, NULL));
    g_assert_true(look_alike(NULL, art_in_gravplay("rooms.dat")));
}

static void test_no_bank_without_sprites(void)
{
    tool_run("new plain.gravedit");
    tool_run("convert plain.gravedit plain.dat");
    g_assert_false(scratch_exists("plain.csp"));
}

static void test_a_frame_too_many(void)
{
    g_autoptr(Project) project = project_with_sprites();
    sprite_append_frame(project_edit(project, project_game_sprite(project, SHEET_BALL)->asset.id),
                        plane_new(4, 4, 60));
    g_autoptr(GError) error = NULL;
    g_assert_false(export_rooms(project, &error));
    g_assert_nonnull(strstr(error->message, "frame 2 of “Game Ball”"));
}

static void test_damage_is_safe(void)
{
    g_autoptr(Project) project = project_with_sprites();
    g_assert_true(export_rooms(project, NULL));
    g_autofree uint8_t *file = NULL;
    size_t size = 0;
    g_assert_true(g_file_get_contents("rooms.csp", (char **)&file, &size, NULL));

    g_autofree uint8_t *content = g_malloc(ART_CONTENT_MAX);
    Art art = {0};
    PackError error;
    for (size_t cut = 0; cut < size; cut += 97)
        g_assert_false(art_file_read(file, cut, &art, content, &error));
    for (size_t at = 0; at < 1100; at++) {
        file[at] ^= 0x11;
        if (art_file_read(file, size, &art, content, &error))
            screen_with(&art);
        file[at] ^= 0x11;
    }
}

int main(int argc, char **argv)
{
    scratch_init(&argc, &argv);
    scratch_add_test("/game-bank/gravplay-and-preview", test_gravplay_shows_what_the_preview_does);
    scratch_add_test("/game-bank/no-bank-without-sprites", test_no_bank_without_sprites);
    scratch_add_test("/game-bank/a-frame-too-many", test_a_frame_too_many);
    scratch_add_test("/game-bank/damage-is-safe", test_damage_is_safe);
    return scratch_run();
}
