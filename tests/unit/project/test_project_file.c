#include "project/project_file.h"
#include "project/templates.h"
#include "project/text.h"
#include "random_room.h"

static char *text_of(const Project *project)
{
    g_autoptr(GBytes) bytes = project_to_bytes(project);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static Project *parse(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return project_from_bytes(bytes, error);
}

static Project *parse_changed(const Project *project, const char *from, const char *to,
                              GError **error)
{
    g_autofree char *clean = text_of(project);
    g_autoptr(GString) text = g_string_new(clean);
    g_assert_cmpuint(g_string_replace(text, from, to, 0), >, 0);
    return parse(text->str, error);
}

static void test_any_room_survives(void)
{
    Random random = {2};
    g_autoptr(Project) project = project_new();
    for (int index = 0; index < 300; index++) {
        const Room room = random_raw_room(&random);
        project_put(project, &room_asset_new(&room)->asset);
    }
    g_autofree char *text = text_of(project);
    g_autoptr(Project) again = parse(text, NULL);
    g_assert_true(project_equal(project, again));
    g_autofree char *second = text_of(again);
    g_assert_true(g_str_equal(text, second));
}

static void test_floats_keep_their_bits(void)
{
    static const uint32_t odd[] = {0,          0x80000000, 1,          0x7F7FFFFF,
                                   0x7F800000, 0x7F800001, 0xFFC00000, 0x5F000000};
    Random random = {3};
    for (size_t round = 0; round < 20000; round++) {
        union {
            uint32_t bits;
            float value;
        } in = {round < G_N_ELEMENTS(odd) ? odd[round] : (uint32_t)random_next(&random)}, out;
        g_autoptr(json_object) written = json_object_new_object();
        json_put_float(written, "x", in.value);
        g_autoptr(json_object) read = json_tokener_parse(json_object_to_json_string(written));
        Fields fields = fields_open(read);
        out.value = fields_float(&fields, "x");
        g_assert_true(fields_close(&fields, NULL));
        g_assert_cmphex(out.bits, ==, in.bits);
    }
}

static void test_one_brick_changes_one_line(void)
{
    g_autoptr(Project) before = project_of_empty_rooms(3);
    g_autoptr(Project) after = project_copy(before);
    RoomAsset *room = project_edit(after, project_nth(after, ASSET_ROOM, 1)->id);
    room->room.bricks[100] = brick_make(BRICK_UNBREAKABLE, 31, true);

    g_autoptr(GBytes) old_bytes = project_to_bytes(before);
    g_autoptr(GBytes) new_bytes = project_to_bytes(after);
    g_auto(GStrv) old_lines = text_lines(old_bytes, NULL);
    g_auto(GStrv) new_lines = text_lines(new_bytes, NULL);
    g_assert_cmpuint(g_strv_length(old_lines), ==, g_strv_length(new_lines));
    int different = 0;
    for (int line = 0; old_lines[line]; line++)
        different += !g_str_equal(old_lines[line], new_lines[line]);
    g_assert_cmpint(different, ==, 1);
}

static void test_files_as_people_save_them(void)
{
    static const char *const changes[][2] = {
        {"\n", "\r\n"},
        {"\n", ""},
        {"\n  ", "\n\n\t"},
        {"{\n  \"gravedit\"", "\xEF\xBB\xBF{\"gravedit\""},
        {"\"gravity\": 120", "\"gravity\": 1.2e2"},
        {"\"radius\": 6,\n      \"elasticity\": 0.9", "\"elasticity\": 0.90, \"radius\": 6"},
    };
    g_autoptr(Project) project = project_of_empty_rooms(2);
    for (size_t index = 0; index < G_N_ELEMENTS(changes); index++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Project) read =
            parse_changed(project, changes[index][0], changes[index][1], &error);
        g_assert_no_error(error);
        g_assert_true(project_equal(read, project));
    }
}

static void test_faults_are_named(void)
{
    static const char *const faults[][3] = {
        {"\"radius\"", "\"raduis\"",
         "room 1, from line 4: *“raduis” is unknown*“radius” is missing"},
        {"\"radius\": 6", "\"radius\": \"6\"", "*“radius”: expected a whole number"},
        {"\"radius\": 6", "\"radius\": 256", "*“radius”: *0 to 255"},
        {"\"y\": 1", "\"y\": null", "*“start”: “y”: expected a whole number"},
        {"\"gravity\": 120", "\"gravity\": true", "*“gravity”: “true” is not a number*"},
        {"\"title\": \"\"", "\"title\": \"a\\u0000b\"", "*“title”: expected text*"},
        {"\". . . . . .\"", "\". . x . . .\"", "*“wall left”: row 1: “x” is not a tile*"},
        {"\"rooms\"", "\"romos\"", "line 3: the key “romos” is unknown"},
        {"      \"radius\"", "<<<<<<< HEAD\n\"radius\"", "line 13: a merge conflict*"},
        {"  ]\n}\n", "", "*cut short"},
        {"\"gravedit\": 1", "\"tomorrow\": [], \"gravedit\": 2", "a later Gravedit*"},
        {"\"gravedit\": 1,", "", "this is not a Gravedit project*"},
        {"\"title\": \"\"", "\"title\": \"\xE8\"", "*not UTF-8*"},
    };
    g_autoptr(Project) project = project_of_empty_rooms(1);
    for (size_t index = 0; index < G_N_ELEMENTS(faults); index++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parse_changed(project, faults[index][0], faults[index][1], &error));
        if (!g_pattern_match_simple(faults[index][2], error->message))
            g_error("wanted “%s”, got “%s”", faults[index][2], error->message);
    }
}

static void test_repeated_id_is_refused(void)
{
    g_autoptr(Project) project = project_of_empty_rooms(1);
    project_insert(project, asset_copy(project_nth(project, ASSET_ROOM, 0)), -1);
    g_autofree char *text = text_of(project);
    g_autoptr(GError) error = NULL;
    g_assert_null(parse(text, &error));
    g_assert_nonnull(strstr(error->message, "same id"));
}

static void test_built_in_projects_save_as_they_are(void)
{
    for (const Template *row = templates; row->id; row++) {
        g_autoptr(Project) project = template_open(row);
        g_autofree char *name = g_strconcat(row->id, PROJECT_ENDING, NULL);
        g_autofree char *path = g_test_build_filename(G_TEST_DIST, "../data/examples", name, NULL);
        g_autofree char *stored = NULL;
        g_assert_true(g_file_get_contents(path, &stored, NULL, NULL));
        g_autofree char *text = text_of(project);
        g_assert_true(g_str_equal(text, stored));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/project-file/any-room-survives", test_any_room_survives);
    g_test_add_func("/project-file/floats", test_floats_keep_their_bits);
    g_test_add_func("/project-file/one-brick-one-line", test_one_brick_changes_one_line);
    g_test_add_func("/project-file/as-people-save-them", test_files_as_people_save_them);
    g_test_add_func("/project-file/faults", test_faults_are_named);
    g_test_add_func("/project-file/repeated-id", test_repeated_id_is_refused);
    g_test_add_func("/project-file/built-in", test_built_in_projects_save_as_they_are);
    return g_test_run();
}
