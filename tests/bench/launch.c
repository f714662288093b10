/* From starting a program to the first pixels of its window, and the memory that it then holds. */

#include "bench.h"
#include "gui.h"
#include "large_project.h"
#include "project/project_file.h"
#include "project/templates.h"
#include "scratch.h"

enum { TURNS = 7, POLL_MICROSECONDS = 1000, REST_SECONDS = 3, PATIENCE_SECONDS = 30 };

/* The screen is black without a window. With no window manager, each opens in the corner. */
static bool is_painted(void)
{
    g_autoptr(GBytes) row = gui_grab((Rect){200, 300, 400, 1});
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(row, &size);
    return bytes[0] || memcmp(bytes, bytes + 1, size - 1) != 0;
}

static void wait_until_painted(bool painted)
{
    const gint64 deadline = g_get_monotonic_time() + PATIENCE_SECONDS * (gint64)G_USEC_PER_SEC;
    while (is_painted() != painted) {
        g_assert_cmpint(g_get_monotonic_time(), <, deadline);
        g_usleep(POLL_MICROSECONDS);
    }
}

static GSubprocess *launch(const char *const *command)
{
    g_autoptr(GError) error = NULL;
    GSubprocess *program = g_subprocess_newv(
        command, G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, &error);
    g_assert_no_error(error);
    wait_until_painted(true);
    return program;
}

static void end(GSubprocess *program)
{
    g_subprocess_force_exit(program);
    g_subprocess_wait(program, NULL, NULL);
    wait_until_painted(false);
}

static double time_launch(const char *const *command)
{
    const gint64 start = g_get_monotonic_time();
    g_autoptr(GSubprocess) program = launch(command);
    const gint64 elapsed = g_get_monotonic_time() - start;
    end(program);
    return (double)elapsed;
}

static bool has_draft(void)
{
    g_autofree char *path = g_build_filename(g_get_user_state_dir(), "gravedit", NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        if (g_str_has_suffix(name, PROJECT_ENDING))
            return true;
    }
    return false;
}

static void edit_and_await_draft(void)
{
    gui_move_on_screen((Point){600, 300});
    gui_keys_follow_pointer(true);
    gui_keys("<Control>d");
    gui_keys_follow_pointer(false);
    gui_wait_until(has_draft());
}

/* It ends the program. */
static double kilobytes_at_rest(GSubprocess *program)
{
    g_usleep((gulong)REST_SECONDS * G_USEC_PER_SEC);
    g_autofree char *path =
        g_strdup_printf("/proc/%s/status", g_subprocess_get_identifier(program));
    g_autofree char *status = scratch_read_text(path);
    end(program);
    return g_ascii_strtod(strstr(status, "VmRSS:") + strlen("VmRSS:"), NULL);
}

void bench_launch(const Bench *bench)
{
    static const char *const editor[] = {GRAVEDIT, "tower.gravedit", NULL};
    static const char *const empty[] = {EMPTY_WINDOW, NULL};
    static const char *const goxel[] = {"goxel", NULL};
    g_autoptr(Project) example = template_open(template_find("tower", NULL));
    g_assert_true(project_save(example, "tower.gravedit", NULL));

    double ours = INFINITY;
    double empty_time = INFINITY;
    double goxel_time = INFINITY;
    for (int turn = 0; turn < TURNS; turn++) {
        ours = fmin(ours, time_launch(editor));
        empty_time = fmin(empty_time, time_launch(empty));
        goxel_time = fmin(goxel_time, time_launch(goxel));
    }
    bench_print_row(bench, "launch against an empty window", 0.67, ours, empty_time, "libadwaita");
    bench_print_row(bench, "launch against Goxel", 2, ours, goxel_time, "Goxel");

    g_autoptr(Project) large = large_project(1);
    g_assert_true(project_save(large, "large.gravedit", NULL));
    g_autoptr(GSubprocess) full = launch((const char *[]){GRAVEDIT, "large.gravedit", NULL});
    edit_and_await_draft();
    const double held = kilobytes_at_rest(full);
    g_autoptr(GSubprocess) bare = launch(empty);
    bench_print_row(bench, "large project: memory at rest, kB", 1, held - kilobytes_at_rest(bare),
                    3.0 * (double)project_count_pixels(large) / 1024, "3 x pixels");
}
