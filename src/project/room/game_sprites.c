#include "project/room/game_sprites.h"

#include <glib/gi18n.h>

#include "engine/room/art/big_font.h"
#include "engine/room/view/ball_draw.h"
#include "project/error.h"
#include "project/sprite/flatten.h"

enum { BALL_SIDE = 32 };

/* Not translated, since a project is the same in every language. */
const char *game_sprite_name(ArtSheet sheet)
{
    static const char *const names[SHEET_COUNT] = {
        "Game Ball", "Game Bonuses", "Game Icons", "Game Font", "Game Sky",
    };
    return names[sheet];
}

const SpriteAsset *project_game_sprite(const Project *project, ArtSheet sheet)
{
    return (const SpriteAsset *)project_find_name(project, ASSET_SPRITE, game_sprite_name(sheet));
}

bool project_has_game_sprites(const Project *project)
{
    for (ArtSheet sheet = SHEET_BALL; sheet <= SHEET_SKY; sheet++) {
        if (project_game_sprite(project, sheet))
            return true;
    }
    return false;
}

static Plane *plane_of_ball(void)
{
    enum { DISTANCE = 1000 };
    Plane *plane = plane_new(BALL_SIDE, BALL_SIDE, BITMAP_TRANSPARENT);
    Surface surface = plane_surface(plane);
    const double radius = BALL_SIDE / 2.0;
    const Camera camera = {view_orbit(0, 0).turn, .centre = {radius, radius}, .focal = DISTANCE};
    const BallImage ball = ball_image(&surface, &camera, vec3(0, 0, DISTANCE), radius);
    ball_draw(&surface, &ball, NULL, 0);
    return plane;
}

static Plane *plane_of_sprite(const Art *art, ArtSheet sheet, int place)
{
    const Bitmap *stored = art_sprite(art, sheet, place);
    if (!stored && sheet == SHEET_BALL)
        return plane_of_ball();

    BigLetter space;
    const Bitmap sprite =
        stored ? *stored : big_font_letter(art, (uint8_t)ART_LETTERS[place], &space);
    Plane *plane = plane_new(sprite.width, sprite.height, BITMAP_TRANSPARENT);
    Surface surface = plane_surface(plane);
    bitmap_draw(&surface, &sprite, (Point){0, 0}, 1);
    return plane;
}

void project_add_game_sprite(Project *project, ArtSheet sheet, const Art *art, int frames)
{
    const PaletteAsset *own = project_gravitoid_palette(project);
    const AssetId palette =
        own ? own->asset.id : project_share_palette(project, palette_asset_new_gravitoid());
    SpriteAsset *sprite = sprite_asset_new(game_sprite_name(sheet), TARGET_VGA, palette);
    sprite->transparent = BITMAP_TRANSPARENT;
    for (int place = 0; place < frames; place++)
        sprite_append_frame(sprite, plane_of_sprite(art, sheet, place));
    project_put(project, &sprite->asset);
}

void project_add_game_sprites(Project *project)
{
    for (ArtSheet sheet = SHEET_BALL; sheet <= SHEET_SKY; sheet++) {
        if (!project_game_sprite(project, sheet))
            project_add_game_sprite(project, sheet, NULL, sheet_sprite_count(sheet));
    }
}

static Bitmap keep_frame(GameArt *art, const SpriteAsset *sprite, const Frame *frame)
{
    g_autofree Sprite *flat = frame_flatten(sprite, frame);
    const int area = flat->width * flat->height;
    uint8_t *pixels = g_malloc((size_t)area);
    for (int at = 0; at < area; at++)
        pixels[at] = flat->mask[at] == MASK_KEEP ? BITMAP_TRANSPARENT : flat->pixels[at];
    g_ptr_array_add(art->pictures, pixels);
    return (Bitmap){flat->width, flat->height, pixels};
}

static bool take_sheet(GameArt *art, ArtSheet sheet, const SpriteAsset *sprite, GError **error)
{
    for (int place = 0; place < sprite->frame_count; place++) {
        const Frame *frame = &sprite->frames[place];
        if (!art_has_place(sheet, place, frame->width, frame->height))
            return fail(error,
                        _("frame %d of “%s” does not fit the game: the limits are %d for the "
                          "number of frames, and %d×%d pixels"),
                        place + 1, sprite->asset.name, sheet_sprite_count(sheet), ART_SIDE_MAX,
                        ART_SIDE_MAX);
        art_replace(&art->art, sheet, place, keep_frame(art, sprite, frame));
    }
    return true;
}

GameArt *game_art_new(const Project *project)
{
    GameArt *art = g_new0(GameArt, 1);
    art->pictures = g_ptr_array_new_with_free_func(g_free);
    for (ArtSheet sheet = SHEET_BALL; sheet <= SHEET_SKY; sheet++) {
        const SpriteAsset *sprite = project_game_sprite(project, sheet);
        if (sprite)
            take_sheet(art, sheet, sprite, art->error ? NULL : &art->error);
    }
    return art;
}

void game_art_free(GameArt *art)
{
    g_ptr_array_unref(art->pictures);
    g_clear_error(&art->error);
    g_free(art);
}
