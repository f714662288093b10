/* Running gravtool. `arguments` are split as a shell would split them. */
#pragma once

#include <glib.h>

/* Fails the test unless it succeeds. */
void tool_run(const char *arguments);

/* Fails the test unless it ends with `status`, and returns its standard output. */
char *tool_output(const char *arguments, int status);

/* Fails the test unless it ends with `status` and its standard error matches that glob somewhere.
 */
void tool_fails(const char *arguments, int status, const char *message);
