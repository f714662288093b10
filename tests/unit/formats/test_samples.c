/* Files that other programs wrote, against their answers. */
#include <stdio.h>

#include "fixtures.h"
#include "formats/bytes.h"
#include "formats/picture/picture_formats.h"
#include "formats/picture/png_codec.h"
#include "formats/room/vox.h"
#include "formats/sprite/colours.h"
#include "project/room/room_asset.h"
#include "project/sprite/mask.h"
#include "scratch.h"

static Import *import_file(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Project) empty = project_new();
    Import *import = import_open(path, NULL, &error);
    g_assert_no_error(error);
    import_run(import, empty, &error);
    g_assert_no_error(error);
    return import;
}

static GBytes *export_as(const Project *project, const char *id)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Export) export = export_new(project, "out", format_find(id, NULL), ASSET_NONE);
    export_run(export, &error);
    g_assert_no_error(error);
    return g_bytes_ref(g_array_index(export->outputs, Output, 0).bytes);
}

static Picture *decode_png(GBytes *bytes)
{
    Picture *picture = picture_new();
    g_assert_true(png_decode(bytes, picture, NULL));
    return picture;
}

/* The answer for that frame or model, which is not numbered if it is the only one. */
static char *answer_path(const char *path, int position, const char *ending)
{
    g_autofree char *numbered = g_strdup_printf("%s.expected.%d.%s", path, position, ending);
    if (position > 0 || scratch_exists(numbered))
        return g_steal_pointer(&numbered);
    return g_strdup_printf("%s.expected.%s", path, ending);
}

static Rgba colour_at(const Picture *picture, int x, int y)
{
    const PictureFrame *frame = picture_frame(picture, 0);
    const int at = y * frame->width + x;
    if (frame->colours)
        return frame->colours[at].alpha < 128 ? (Rgba){0}
                                              : rgba_opaque(rgba_colour(frame->colours[at]));
    return frame->indices[at] == picture->transparent
               ? (Rgba){0}
               : rgba_opaque(picture->palette.colours[frame->indices[at]]);
}

/* Exactly, unless the answer has more colours than a palette. */
static void check_frame(const Picture *strip, int left, const Picture *answer)
{
    const PictureFrame *wanted = picture_frame(answer, 0);
    g_autoptr(GHashTable) colours = g_hash_table_new(NULL, NULL);
    double error = 0;
    g_assert_cmpint(picture_frame(strip, 0)->height, ==, wanted->height);
    for (int y = 0; y < wanted->height; y++) {
        for (int x = 0; x < wanted->width; x++) {
            const Rgba ours = colour_at(strip, left + x, y);
            const Rgba theirs = colour_at(answer, x, y);
            g_assert_cmpint(ours.alpha, ==, theirs.alpha);
            if (wanted->indices && theirs.alpha)
                g_assert_cmpint(picture_frame_row(picture_frame(strip, 0), y)[left + x], ==,
                                picture_frame_row(wanted, y)[x]);
            error += abs(ours.red - theirs.red) + abs(ours.green - theirs.green) +
                     abs(ours.blue - theirs.blue);
            g_hash_table_add(colours,
                             GUINT_TO_POINTER(theirs.alpha ? rgb_word(rgba_colour(theirs)) : 0));
        }
    }
    const double allowed = g_hash_table_size(colours) > PALETTE_SIZE ? 5 : 0;
    g_assert_cmpfloat(error / 3 / (double)picture_frame_area(wanted), <=, allowed);
}

static void check_timing(const Import *import)
{
    static const char *const directions[] = {"Forward", "Reverse", "Ping-pong",
                                             "Ping-pong Reverse"};
    g_autofree char *path = g_strconcat(import->path, ".expected.txt", NULL);
    if (!scratch_exists(path))
        return;
    g_autoptr(Picture) picture = import_decode(import, NULL);
    g_autoptr(GString) ours = g_string_new(NULL);
    for (int position = 0; position < picture_count(picture); position++)
        g_string_append_printf(ours, "frame %d %d\n", position,
                               picture_frame(picture, position)->milliseconds);
    for (guint index = 0; index < picture->tags->len; index++) {
        const PictureTag *tag = &g_array_index(picture->tags, PictureTag, index);
        g_string_append_printf(ours, "tag %d %d %s repeat %d name %s\n", tag->first, tag->last,
                               directions[tag->direction], tag->repeats, tag->name);
    }
    g_autofree char *text = scratch_read_text(path);
    g_autoptr(GRegex) others = g_regex_new("^(?!frame |tag ).*\n", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *theirs = g_regex_replace_literal(others, text, -1, 0, "", 0, NULL);
    g_assert_cmpstr(ours->str, ==, theirs);
}

/* The answer is IFF's plane as it is stored: set where the picture is. */
static bool check_mask(const char *path, const SpriteAsset *sprite)
{
    g_autofree char *mask_path = g_strconcat(path, ".expected.mask.png", NULL);
    if (!scratch_exists(mask_path))
        return false;
    g_autoptr(GBytes) bytes = scratch_read(mask_path);
    g_autoptr(Picture) answer = decode_png(bytes);
    g_assert_nonnull(sprite->frames->mask);
    for (size_t at = 0; at < plane_size(sprite->frames->mask); at++)
        g_assert_cmpint(sprite->frames->mask->pixels[at] == MASK_SOLID, ==,
                        picture_frame(answer, 0)->indices[at]);
    return true;
}

static void test_picture(const void *path)
{
    g_autoptr(Import) import = import_file(path);
    if (check_mask(path, project_sprite(import->project, 0)))
        sprite_set_mask_rule(project_edit(import->project, import->first),
                             (MaskRule){MASK_FROM_INDEX});
    const SpriteAsset *sprite = project_sprite(import->project, 0);
    g_autoptr(GBytes) png = export_as(import->project, "png");
    g_autoptr(Picture) strip = decode_png(png);
    for (int position = 0; position < sprite->frame_count; position++) {
        g_autofree char *answer_file = answer_path(path, position, "png");
        g_autoptr(GBytes) bytes = scratch_read(answer_file);
        g_autoptr(Picture) answer = decode_png(bytes);
        g_assert_cmpint(sprite->frames[position].width, ==, picture_frame(answer, 0)->width);
        check_frame(strip, position * sprite->frames->width, answer);
    }
    g_autofree char *one_more = answer_path(path, sprite->frame_count, "png");
    g_assert_false(scratch_exists(one_more));
    check_timing(import);
}

static void test_palette(const void *path)
{
    g_autoptr(Import) import = import_file(path);
    g_autoptr(GBytes) ours = export_as(import->project, "hex");
    g_autofree char *answer_file = answer_path(path, 0, "txt");
    g_autoptr(GBytes) answer = scratch_read(answer_file);
    g_assert_true(g_bytes_equal(ours, answer));
}

static int compare_voxels(const void *first, const void *second)
{
    const uint8_t *a = ((const Voxel *)first)->along;
    const uint8_t *b = ((const Voxel *)second)->along;
    return (a[2] - b[2]) * 65536 + (a[1] - b[1]) * 256 + a[0] - b[0];
}

static void check_text(const GString *ours, const char *path)
{
    g_autofree char *theirs = scratch_read_text(path);
    g_assert_cmpstr(ours->str, ==, theirs);
}

static void test_vox(const void *path)
{
    g_autoptr(Import) import = import_file(path);
    g_autoptr(VoxFile) file = vox_read(import->bytes, NULL);
    g_assert_cmpint(project_count(import->project, ASSET_ROOM), ==, file->models->len);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int position = 0; position < (int)file->models->len; position++) {
        const VoxModel *model = &g_array_index(file->models, VoxModel, position);
        g_array_sort(model->voxels, compare_voxels);
        g_string_printf(text, "%d %d %d\n", model->size[0], model->size[1], model->size[2]);
        for (guint index = 0; index < model->voxels->len; index++) {
            const Voxel voxel = g_array_index(model->voxels, Voxel, index);
            g_string_append_printf(text, "%d %d %d %d\n", voxel.along[0], voxel.along[1],
                                   voxel.along[2], voxel.colour);
        }
        g_autofree char *answer_file = answer_path(path, position, "txt");
        check_text(text, answer_file);
        g_assert_cmpint(room_count_breakable(&project_room(import->project, position)->room), >, 0);
    }

    g_autofree char *palette_file = g_strconcat(path, ".expected.palette.txt", NULL);
    g_string_truncate(text, 0);
    for (int index = 1; index < PALETTE_SIZE; index++)
        g_string_append_printf(text, "%06X\n", rgb_word(file->palette.colours[index]) & 0xFFFFFF);
    if (scratch_exists(palette_file))
        check_text(text, palette_file);
}

static void test_sound(const void *path)
{
    g_autoptr(Import) import = import_file(path);
    g_autofree char *answer = answer_path(path, 0, "wav");
    g_autoptr(GBytes) expected = scratch_read(answer);
    g_autoptr(GBytes) ours = export_as(import->project, "wav");
    if (!path_has_ending(path, ".ogg")) {
        g_assert_true(g_bytes_equal(ours, expected));
        return;
    }
    /* Decoders of Vorbis may round differently. */
    Reader one = reader_of(ours);
    Reader other = reader_of(expected);
    g_assert_cmpuint(one.size, ==, other.size);
    while (reader_left(&one))
        g_assert_cmpint(abs((int16_t)reader_u16le(&one) - (int16_t)reader_u16le(&other)), <=, 1);
}

static void skip(void)
{
    g_test_skip("there is no such folder in ../shared/samples");
}

static void add_samples(const char *kind, GTestDataFunc test)
{
    g_autofree char *folder =
        g_test_build_filename(G_TEST_DIST, "..", "..", "shared", "samples", kind, NULL);
    g_autofree char *prefix = g_strconcat("/samples/", kind, NULL);
    if (!add_file_tests(prefix, folder, test))
        g_test_add_func(prefix, skip);
}

int main(int argc, char **argv)
{
    static const char *const kinds[] = {"aseprite", "bmp", "degas", "gif", "iff",
                                        "neo",      "pcx", "png",   "scr", "sev"};
    g_test_init(&argc, &argv, NULL);
    add_fixture_tests("/fixtures/pictures", "pictures", test_picture);
    add_fixture_tests("/fixtures/palettes", "palettes", test_palette);
    add_fixture_tests("/fixtures/sounds", "sounds", test_sound);
    add_fixture_tests("/fixtures/vox", "vox", test_vox);
    for (size_t index = 0; index < G_N_ELEMENTS(kinds); index++)
        add_samples(kinds[index], test_picture);
    add_samples("palette", test_palette);
    add_samples("voc", test_sound);
    add_samples("vox", test_vox);
    add_samples("wav", test_sound);
    return g_test_run();
}
