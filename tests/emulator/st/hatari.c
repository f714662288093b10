#include "hatari.h"

#include "scratch.h"

void hatari_on(GString *script, const char *condition, const char *commands)
{
    g_autofree char *path = g_strdup_printf("break%zu.ini", script->len);
    g_autofree char *lines = g_strconcat(commands, "\n", NULL);
    scratch_write_text(path, lines);
    g_string_append_printf(script, "b %s :trace :quiet :file %s\n", condition, path);
}

void hatari_at(GString *script, const M68kCode *code, const char *label, const char *commands)
{
    const int address = HATARI_TEXT + (int)m68k_code_symbol(code, label);
    g_autofree char *condition = g_strdup_printf("pc = $%x", address);
    hatari_on(script, condition, commands);
}

GSubprocess *hatari_start(const char *machine, const char *program, const GString *script, int vbls)
{
    scratch_write_text("script.ini", script->str);
    g_autofree char *line = g_strdup_printf(
        "timeout -s KILL 240 hatari --tos none %s --cpu-exact on --compatible on --sound off "
        "--fast-forward on --frameskips 0 --borders off --statusbar off --drive-led off --zoom 1 "
        "--confirm-quit off --alert-level fatal --max-width 320 --max-height 200 --run-vbls %d "
        "--parse script.ini %s",
        machine, vbls, program);
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_MERGE);
    g_subprocess_launcher_set_stdout_file_path(launcher, "hatari.log");
    g_subprocess_launcher_setenv(launcher, "SDL_VIDEODRIVER", "dummy", true);
    g_subprocess_launcher_setenv(launcher, "SDL_AUDIODRIVER", "dummy", true);
    g_autoptr(GError) error = NULL;
    GSubprocess *hatari =
        g_subprocess_launcher_spawnv(launcher, (const char *const *)words, &error);
    g_assert_no_error(error);
    return hatari;
}

char *hatari_finish(GSubprocess *hatari)
{
    const bool has_ended_well = g_subprocess_wait_check(hatari, NULL, NULL);
    g_object_unref(hatari);
    char *log = scratch_read_text("hatari.log");
    if (!has_ended_well || strstr(log, "Unhandled exception"))
        g_error("Hatari failed: %s", log);
    return log;
}

char *hatari_run(const char *machine, const char *program, const GString *script, int vbls)
{
    return hatari_finish(hatari_start(machine, program, script, vbls));
}
