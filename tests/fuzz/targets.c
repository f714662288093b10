#include "targets.h"

#include "adventures.h"
#include "engine/pack/art_file.h"
#include "engine/pack/scores_file.h"
#include "formats/export.h"
#include "formats/picture/picture.h"
#include "formats/room/replay_text.h"
#include "formats/sprite/sprite_import.h"
#include "project/project_file.h"
#include "project/references.h"
#include "project/room/room_asset.h"

static void assert_is_readable(const GError *error)
{
    g_assert_nonnull(error);
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
}

/* A size that is allowed is no fault, and takes seconds under the sanitizers. */
static bool is_slow_to_import(const Import *import)
{
    g_autoptr(Picture) picture = import->format->decode ? import_decode(import, NULL) : NULL;
    return picture && picture->pixel_count > 1 << 17;
}

static void take_import(const FuzzTarget *target, GBytes *bytes)
{
    const Format *format = target->format;
    const guint choice = g_bytes_hash(bytes);
    g_autofree char *path = g_strconcat("in", format->endings[0], NULL);
    g_autoptr(Import) import = import_new(path, bytes, format);
    format_for_reading(path, bytes, NULL);
    if (format->needs_id && option_find(format->import_options, "frame"))
        settings_set(import->settings, "frame", "16x8");
    if (choice % 2)
        fuzz_choose_settings(import->settings, format->import_options, choice);
    if (is_slow_to_import(import))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(Project) empty = project_new();
    if (import_run(import, empty, &error))
        fuzz_use_project(import->project, choice);
    else
        assert_is_readable(error);
}

/* Takes the bytes. Large files are slow, and lead nowhere that small ones do not. */
static void add_if_small(GPtrArray *seeds, GBytes *bytes)
{
    if (g_bytes_get_size(bytes) < 48 << 10)
        g_ptr_array_add(seeds, g_bytes_ref(bytes));
    g_bytes_unref(bytes);
}

void fuzz_sow_exports(const Format *format, const Project *example, GPtrArray *seeds)
{
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT && format->write; kind++) {
        const Asset *asset = project_nth(example, kind, 0);
        if (!asset || !(format->kinds & KIND_BIT(kind)))
            continue;
        g_autofree char *path = g_strconcat("out", format->endings[0], NULL);
        g_autoptr(Export) export = export_new(example, path, format, asset->id);
        if (export_run(export, NULL))
            add_if_small(seeds, g_bytes_ref(g_array_index(export->outputs, Output, 0).bytes));
    }
}

static void sow_exports(const FuzzTarget *target, const Project *example, GPtrArray *seeds)
{
    fuzz_sow_exports(target->format, example, seeds);
}

static void take_project(const FuzzTarget *target, GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Project) project = project_from_bytes(bytes, &error);
    if (project)
        fuzz_use_project(project, g_bytes_hash(bytes));
    else
        assert_is_readable(error);
}

/* The first asset of each kind, with only what it needs; and the whole. */
static void sow_projects(const FuzzTarget *target, const Project *example, GPtrArray *seeds)
{
    for (AssetKind kept = 0; kept < ASSET_KIND_COUNT; kept++) {
        g_autoptr(Project) part = project_copy(example);
        for (AssetKind kind = ASSET_KIND_COUNT; kind-- > 0;) {
            for (int position = project_count(example, kind); position-- > (kind == kept);)
                project_delete(part, project_nth(example, kind, position)->id, NULL);
        }
        add_if_small(seeds, project_to_bytes(part));
    }
    add_if_small(seeds, project_to_bytes(example));
}

static void take_replay(const FuzzTarget *target, GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Replay) replay = replay_from_text(bytes, &error);
    if (!replay) {
        assert_is_readable(error);
        return;
    }
    g_autoptr(GBytes) text = replay_to_text(replay);
    g_autoptr(Replay) again = replay_from_text(text, NULL);
    g_assert_true(replay_equal(again, replay));
}

static void sow_replays(const FuzzTarget *target, const Project *example, GPtrArray *seeds)
{
    const RoomAsset *room = project_room(example, 0);
    if (room && room->replay)
        g_ptr_array_add(seeds, replay_to_text(room->replay));
}

static void take_game_art(const FuzzTarget *target, GBytes *bytes)
{
    static uint8_t content[ART_CONTENT_MAX];
    art_file_read(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &(Art){0}, content,
                  &(PackError){0});
}

static void sow_game_art(const FuzzTarget *target, const Project *example, GPtrArray *seeds)
{
    fuzz_sow_exports(format_find("csp", NULL), example, seeds);
}

static void take_scores(const FuzzTarget *target, GBytes *bytes)
{
    scores_file_read(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &(Scores){0});
}

static void sow_scores(const FuzzTarget *target, const Project *example, GPtrArray *seeds)
{
    uint8_t file[SCORES_FILE_SIZE];
    scores_file_write(&(Scores){.rows = {{"ACE", 900, 2}}}, file);
    g_ptr_array_add(seeds, g_bytes_new(file, sizeof file));
}

GArray *fuzz_targets(void)
{
    static const FuzzTarget others[] = {
        {"project", take_project, sow_projects},
        {"replay", take_replay, sow_replays},
        {"game-art", take_game_art, sow_game_art},
        {"scores", take_scores, sow_scores},
    };
    GArray *targets = g_array_new(false, false, sizeof(FuzzTarget));
    g_array_append_vals(targets, others, G_N_ELEMENTS(others));
    for (const FuzzTarget *target = adventure_targets; target->id; target++)
        g_array_append_vals(targets, target, 1);
    for (const Format *const *format = formats; *format; format++) {
        const FuzzTarget target = {(*format)->id, take_import, sow_exports, *format};
        if ((*format)->read)
            g_array_append_val(targets, target);
    }
    return targets;
}

FuzzTarget fuzz_target(const char *id)
{
    g_autoptr(GArray) targets = fuzz_targets();
    for (guint index = 0; index < targets->len; index++) {
        if (g_strcmp0(g_array_index(targets, FuzzTarget, index).id, id) == 0)
            return g_array_index(targets, FuzzTarget, index);
    }
    g_error("there is no target “%s”", id);
}
