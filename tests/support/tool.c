#include "tool.h"

#include <sys/wait.h>

static void run(const char *arguments, int wanted, char **output, char **messages)
{
    g_autofree char *program = g_shell_quote(g_getenv("GRAVTOOL"));
    g_autofree char *line = g_strjoin(" ", program, arguments, NULL);
    int status = 0;
    g_assert_true(g_spawn_command_line_sync(line, output, messages, &status, NULL));
    if (!WIFEXITED(status) || WEXITSTATUS(status) != wanted)
        g_error("gravtool %s: wanted status %d, got %#x: %s", arguments, wanted, status, *messages);
}

char *tool_output(const char *arguments, int status)
{
    char *output = NULL;
    g_autofree char *messages = NULL;
    run(arguments, status, &output, &messages);
    return output;
}

void tool_run(const char *arguments)
{
    g_free(tool_output(arguments, 0));
}

void tool_fails(const char *arguments, int status, const char *message)
{
    g_autofree char *output = NULL;
    g_autofree char *messages = NULL;
    run(arguments, status, &output, &messages);
    g_autofree char *pattern = g_strconcat("*", message, "*", NULL);
    if (!g_pattern_match_simple(pattern, messages))
        g_error("gravtool %s: wanted “%s”, got: %s", arguments, message, messages);
}
