/* What the tests that run gravtool on pictures share. */
#pragma once

#include "formats/import.h"
#include "project/sprite/flatten.h"
#include "scratch.h"
#include "tool.h"

G_GNUC_PRINTF(1, 2) static inline void run(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *arguments = g_strdup_vprintf(format, values);
    va_end(values);
    tool_run(arguments);
}

/* Fails the test unless the command succeeds. */
G_GNUC_PRINTF(1, 2) static inline void shell(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *command = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *output = NULL;
    g_autofree char *errors = NULL;
    int status = 0;
    g_assert_true(g_spawn_sync(NULL, (char *[]){"/bin/sh", "-c", command, NULL}, NULL,
                               G_SPAWN_DEFAULT, NULL, NULL, &output, &errors, &status, NULL));
    if (status != 0)
        g_error("%s: %s%s", command, output, errors);
}

static inline void copy_fixture(const char *name)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "fixtures", "pictures", name, NULL);
    g_autoptr(GBytes) bytes = scratch_read(path);
    scratch_write(name, bytes);
}

/* The file is so long, and begins with those bytes. */
static inline void assert_bytes(const char *path, size_t size, const char *hex)
{
    g_autoptr(GBytes) bytes = scratch_read(path);
    const uint8_t *data = g_bytes_get_data(bytes, NULL);
    g_assert_cmpuint(g_bytes_get_size(bytes), ==, size);
    g_autoptr(GString) start = g_string_new(NULL);
    while (start->len < MIN(strlen(hex), 2 * size))
        g_string_append_printf(start, "%02X", *data++);
    g_assert_cmpstr(start->str, ==, hex);
}

static inline Project *open_as_project(const char *path)
{
    g_autoptr(Project) empty = project_new();
    g_autoptr(Import) import = import_open(path, NULL, NULL);
    g_assert_true(import_run(import, empty, NULL));
    return g_steal_pointer(&import->project);
}

/* The same indices, attributes, transparent index and colours. */
static inline void assert_same_sprite(const char *first, const char *second)
{
    g_autoptr(Project) project_a = open_as_project(first);
    g_autoptr(Project) project_b = open_as_project(second);
    const SpriteAsset *a = project_sprite(project_a, 0);
    const SpriteAsset *b = project_sprite(project_b, 0);
    g_assert_cmpint(a->transparent, ==, b->transparent);
    g_assert_cmpint(a->frame_count, ==, b->frame_count);
    for (int position = 0; position < a->frame_count; position++) {
        g_assert_true(plane_equal(a->frames[position].cels[0], b->frames[position].cels[0]));
        g_assert_true(plane_equal(a->frames[position].attributes, b->frames[position].attributes));
    }
    const Palette colours_a = sprite_colours(a, project_a);
    const Palette colours_b = sprite_colours(b, project_b);
    g_assert_true(memcmp(&colours_a, &colours_b, sizeof(Palette)) == 0);
}
