/* Whatever a file holds, it is either refused by name, or gives a project that is sound. */
#include "engine/base/random.h"
#include "fixtures.h"
#include "formats/export.h"
#include "formats/picture/picture.h"
#include "formats/sprite/sprite_import.h"
#include "project/project_file.h"
#include "scratch.h"

enum { CUTS = 40, MUTATIONS = 120, HEADER = 160 };

/* The copy is exactly so long, for the sanitizer to see any read past its end. */
static char *try_import(const Import *model, const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(Import) import = import_new(model->path, bytes, model->format);
    g_autoptr(Project) empty = project_new();
    settings_set(import->settings, "frame", settings_get(model->settings, "frame"));

    /* A size that is wrong but allowed is no fault, and takes long under the sanitizers. */
    g_autoptr(Picture) picture = import->format->decode ? import_decode(import, NULL) : NULL;
    if (picture && picture->pixel_count > 1 << 17)
        return NULL;
    if (!import_run(import, empty, &error)) {
        g_assert_true(g_str_has_prefix(error->message, model->path));
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return g_strdup(error->message);
    }
    g_autoptr(GBytes) saved = project_to_bytes(import->project);
    g_autoptr(Project) loaded = project_from_bytes(saved, &error);
    g_assert_no_error(error);
    g_assert_true(project_equal(loaded, import->project));
    return NULL;
}

static void damage(const Import *model)
{
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data(model->bytes, &size);
    int refusals = 0;
    for (size_t cut = 0; cut < CUTS; cut++) {
        g_autofree char *message = try_import(model, data, size * cut / CUTS);
        refusals += message != NULL;
    }
    g_assert_cmpint(refusals, >, 0);

    /* Only the header of a whole screen can be wrong, and the rest is slow. */
    Random random = {size};
    for (int round = 0; round < (size > 4096 ? MUTATIONS / 6 : MUTATIONS); round++) {
        g_autofree uint8_t *copy = g_memdup2(data, size);
        for (int change = 0; change <= round % 3; change++) {
            const uint8_t values[] = {0, 1, 0x7F, 0x80, 0xFF, (uint8_t)random_next(&random)};
            const size_t range = round % 2 ? size : MIN(size, HEADER);
            copy[random_next(&random) % range] = values[random_next(&random) % sizeof values];
        }
        g_free(try_import(model, copy, size));
    }
}

static void test_fixture(const void *path)
{
    g_autoptr(Import) model = import_open(path, NULL, NULL);
    damage(model);
}

static void test_half_a_file_is_refused(const void *path)
{
    g_autoptr(Import) model = import_open(path, NULL, NULL);
    g_autofree char *message =
        try_import(model, g_bytes_get_data(model->bytes, NULL), g_bytes_get_size(model->bytes) / 2);
    g_assert_nonnull(message);
}

static void test_raw_data(const void *id)
{
    g_autofree char *path =
        g_test_build_filename(G_TEST_DIST, "fixtures", "pictures", "masked.sev", NULL);
    g_autoptr(Import) source = import_open(path, NULL, NULL);
    g_autoptr(Project) empty = project_new();
    settings_set(source->settings, "target", g_str_has_prefix(id, "st") ? "st" : "zx");
    g_assert_true(import_run(source, empty, NULL));
    g_autoptr(Export) export =
        export_new(source->project, "data.bin", format_find(id, NULL), ASSET_NONE);
    g_assert_true(export_run(export, NULL));
    g_autoptr(Import) model =
        import_new("data.bin", g_array_index(export->outputs, Output, 0).bytes, export->format);
    settings_set(model->settings, "frame", "19x9");
    damage(model);
}

static void test_huge_claims_name_the_limit(void)
{
    static const struct {
        const char *file;
        size_t offset; /* of the width and the height */
    } claims[] = {
        {"vga.pcx", 8},    {"os2.bmp", 18},        {"planes.iff", 20},
        {"moving.gif", 6}, {"layers.aseprite", 8}, {"masked.sev", 10},
    };
    for (size_t row = 0; row < G_N_ELEMENTS(claims); row++) {
        g_autofree char *path =
            g_test_build_filename(G_TEST_DIST, "fixtures", "pictures", claims[row].file, NULL);
        g_autoptr(Import) model = import_open(path, NULL, NULL);
        size_t size = 0;
        g_autofree uint8_t *data = g_bytes_unref_to_data(scratch_read(path), &size);
        memset(data + claims[row].offset, 0x7F, 4);
        g_autofree char *message = try_import(model, data, size);
        g_assert_nonnull(strstr(message, "the limit of 67 million pixels"));
    }
}

int main(int argc, char **argv)
{
    static const char *const raw[] = {"zx-plain",  "zx-masked", "zx-half-mask",
                                      "zx-pieces", "st-planar", "st-masked"};
    g_test_init(&argc, &argv, NULL);
    add_fixture_tests("/damage/pictures", "pictures", test_fixture);
    add_fixture_tests("/damage/palettes", "palettes", test_fixture);
    add_fixture_tests("/damage/sounds", "sounds", test_fixture);
    add_fixture_tests("/damage/vox", "vox", test_fixture);
    add_fixture_tests("/damage/half", "sounds", test_half_a_file_is_refused);
    add_fixture_tests("/damage/half", "pictures", test_half_a_file_is_refused);
    for (size_t index = 0; index < G_N_ELEMENTS(raw); index++) {
        g_autofree char *path = g_strconcat("/damage/raw/", raw[index], NULL);
        g_test_add_data_func(path, raw[index], test_raw_data);
    }
    g_test_add_func("/damage/huge-claims-name-the-limit", test_huge_claims_name_the_limit);
    return g_test_run();
}
