/* gravtool: import, export and checks for Makefiles. */
#include <glib/gi18n.h>
#include <locale.h>
#include <stdlib.h>

#include "cli/arguments.h"

enum { EXIT_USAGE = 2 };

static const Command *const commands[] = {
    &new_command,   &import_command,      &convert_command, &build_command,   &info_command,
    &check_command, &render_command,      &solve_command,   &replay_command,  &path_command,
    &run_command,   &disassemble_command, &merge_command,   &formats_command,
};

static char *overview(void)
{
    GString *text = g_string_new(_("Usage: gravtool COMMAND [OPTION…]"));
    g_string_append(text, "\n\n");
    for (size_t row = 0; row < G_N_ELEMENTS(commands); row++) {
        g_autofree char *call = g_strjoin(" ", commands[row]->name, commands[row]->operands, NULL);
        g_string_append_printf(text, "  %-24s%s\n", call, _(commands[row]->summary));
    }
    g_string_append_printf(text, "\n%s", _("“gravtool COMMAND --help” lists a command’s options."));
    return g_string_free(text, false);
}

static bool run(char **words, GError **error)
{
    for (size_t row = 0; row < G_N_ELEMENTS(commands) && words[0]; row++) {
        if (g_str_equal(words[0], commands[row]->name)) {
            g_auto(Arguments) arguments = {0};
            return arguments_parse(&arguments, commands[row], words, error) &&
                   commands[row]->run(&arguments, error);
        }
    }

    g_autofree char *help = overview();
    if (!words[0])
        return fail_usage(error, "%s\n\n%s", _("no command was given"), help);
    if (g_str_equal(words[0], "--version"))
        printf("gravtool %s\n", APP_VERSION);
    else if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, words[0]))
        puts(help);
    else
        return fail_usage(error, _("there is no command “%s”\n\n%s"), words[0], help);
    return true;
}

static void print_error(const char *text)
{
    fputs(text, stderr);
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    g_set_prgname("gravtool");
    /* Builds often run in the C locale, for which GLib would turn names and titles into "???". */
    g_set_printerr_handler(print_error);

    g_autoptr(GError) error = NULL;
    if (run(argv + 1, &error))
        return EXIT_SUCCESS;
    g_printerr("gravtool: %s\n", error->message);
    return g_error_matches(error, GRAVEDIT_ERROR, GRAVEDIT_ERROR_USAGE) ? EXIT_USAGE : EXIT_FAILURE;
}
