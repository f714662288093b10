/* Edits of every kind of asset undo and redo byte for byte. */
#include "engine/base/random.h"
#include "project/animation/mend.h"
#include "project/animation/steps.h"
#include "project/history.h"
#include "project/palette/palette_edit.h"
#include "project/project_file.h"
#include "project/references.h"
#include "project/room/room_asset.h"
#include "project/room/turn.h"
#include "project/scene/scene_edit.h"
#include "project/script/script_asset.h"
#include "project/sound/sound_asset.h"
#include "project/sprite/convert.h"
#include "project/sprite/frames.h"
#include "project/sprite/layers.h"

enum { EDITS = 1000 };

/* False if the edit is refused, and then the project is thrown away. */
typedef bool Edit(Project *project, AssetId id, Random *random);

static bool edit_room(Project *project, AssetId id, Random *random)
{
    RoomAsset *asset = project_edit(project, id);
    asset->room = turn_room((Turn){TURN_FORWARD, (Axis)random_below(random, 3)}, &asset->room);
    asset->room.elasticity = (float)random_between(random, 0, 1);
    return true;
}

static bool edit_palette(Project *project, AssetId id, Random *random)
{
    PaletteAsset *palette = project_edit(project, id);
    const int index = random_below(random, palette->count);
    if (random_below(random, 2)) {
        palette_set_colour(palette, index, (Rgb){(uint8_t)random_next(random), 0x80, 0xFF});
        return true;
    }
    uint8_t places[PALETTE_SIZE];
    places_for_move(index, 1, random_below(random, palette->count), places);
    return project_reorder_palette(project, id, places, NULL);
}

static bool edit_sprite(Project *project, AssetId id, Random *random)
{
    SpriteAsset *sprite = project_edit(project, id);
    const int frame = random_below(random, sprite->frame_count);
    const int layer = random_below(random, sprite->layer_count);
    switch (random_below(random, 7)) {
    case 0:
        return sprite_duplicate_frame(sprite, frame, NULL);
    case 1:
        return sprite_delete_frame(sprite, frame, NULL);
    case 2:
        sprite_move_frame(sprite, frame, 0);
        return true;
    case 3:
        return sprite_add_layer(sprite, layer, NULL);
    case 4:
        return sprite_merge_layer_down(sprite, layer, NULL);
    case 5:
        return sprite_trim(sprite, NULL);
    default:
        project_convert_sprite(project, id, (Target)random_below(random, TARGET_COUNT), false);
        return true;
    }
}

static bool edit_animation(Project *project, AssetId id, Random *random)
{
    AnimationAsset *animation = project_edit(project, id);
    StepSet chosen = {0};
    step_set_choose(&chosen, random_below(random, animation->step_count), 0);
    switch (random_below(random, 4)) {
    case 0:
        return steps_duplicate(animation, &chosen, NULL);
    case 1:
        return steps_delete(animation, &chosen, NULL);
    case 2:
        steps_reverse(animation, &chosen);
        return true;
    default:
        steps_add(animation, &chosen, (StepField)random_below(random, STEP_FIELD_COUNT),
                  random_below(random, 9) - 4, project_find_sprite(project, animation->sprite));
        return true;
    }
}

static bool edit_scene(Project *project, AssetId id, Random *random)
{
    SceneAsset *scene = project_edit(project, id);
    const int sprite = random_below(random, project_count(project, ASSET_SPRITE));
    if (random_below(random, 2) && scene_free_prop(scene) >= 0)
        scene_set_actor(scene, scene_free_prop(scene), project_nth(project, ASSET_SPRITE, sprite));
    else
        scene_set_layout(scene, layout_around_picture(scene->layout, 8 + random_below(random, 90),
                                                      8 + random_below(random, 50)));
    return true;
}

static bool edit_script(Project *project, AssetId id, Random *random)
{
    ScriptAsset *script = project_edit(project, id);
    g_autofree char *text =
        g_strdup_printf("%.300s\n\twrite \"%d\"", script->text, random_below(random, 99));
    g_autofree char *whole_letters = g_utf8_make_valid(text, -1);
    script_set_text(script, whole_letters);
    return true;
}

static bool edit_sound(Project *project, AssetId id, Random *random)
{
    SoundAsset *sound = project_edit(project, id);
    sound_set_trim(sound, (Stretch){random_below(random, 90), 90 + random_below(random, 90)});
    return true;
}

static bool edit_list(Project *project, AssetId id, Random *random)
{
    const int count = project_count(project, project_find(project, id)->kind);
    g_autofree char *name = g_strdup_printf("Žľab \"%d\"", random_below(random, 20));
    switch (random_below(random, 3)) {
    case 0:
        return project_rename(project, id, name);
    case 1:
        project_move(project, id, random_below(random, count));
        return true;
    default:
        return count < 4 ? project_duplicate(project, id) : project_delete(project, id, NULL);
    }
}

static bool edit_at_random(Project *project, Random *random)
{
    static Edit *const edits[ASSET_KIND_COUNT] = {
        [ASSET_ROOM] = edit_room,           [ASSET_PALETTE] = edit_palette,
        [ASSET_SPRITE] = edit_sprite,       [ASSET_SCENE] = edit_scene,
        [ASSET_ANIMATION] = edit_animation, [ASSET_SCRIPT] = edit_script,
        [ASSET_SOUND] = edit_sound,
    };
    const AssetKind kind = (AssetKind)random_below(random, ASSET_KIND_COUNT);
    const Asset *asset =
        project_nth(project, kind, random_below(random, project_count(project, kind)));
    Edit *edit = edits[kind] && random_below(random, 4) ? edits[kind] : edit_list;
    if (!asset || !edit(project, asset->id, random))
        return false;
    project_mend_animations(project);
    return true;
}

/* An asset keeps its text, so that would hide a change to something that versions share. */
static void assert_is_as_saved(const Project *project, GBytes *file)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Project) loaded = project_from_bytes(file, &error);
    g_assert_no_error(error);
    g_assert_true(project_equal(project, loaded));
}

static void test_undo_and_redo(void)
{
    g_autofree char *path =
        g_test_build_filename(G_TEST_DIST, "fixtures", "versions", "1.gravedit", NULL);
    g_autoptr(Project) start = project_load(path, NULL);
    g_autoptr(History) history = history_new(start, HISTORY_MEMORY_CAP);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_ptr_array_add(files, project_to_bytes(start));
    for (Random random = {1}; files->len <= EDITS;) {
        g_autoptr(Project) project = project_copy(history_project(history));
        if (edit_at_random(project, &random) && history_commit(history, project, (Change){"Edit"}))
            g_ptr_array_add(files, project_to_bytes(project));
    }
    for (int step = EDITS; step > 0; step--) {
        assert_is_as_saved(history_project(history), files->pdata[step]);
        history_undo(history);
    }
    g_assert_null(history_next_undo(history));
    for (int step = 0; step <= EDITS; step++) {
        g_autoptr(GBytes) file = project_to_bytes(history_project(history));
        g_assert_true(g_bytes_equal(file, files->pdata[step]));
        history_redo(history);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/random-edits/undo-and-redo", test_undo_and_redo);
    return g_test_run();
}
