/* The command line, parsed from the options that commands and formats describe. */
#pragma once

#include "cli/command.h"

/* `words` begin with the command's name. --help prints and exits. */
bool arguments_parse(Arguments *arguments, const Command *command, char **words, GError **error);
void arguments_clear(Arguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

/* Copies the settings that are among `options`, which may be NULL, into `taker`. */
void arguments_hand_over(const Arguments *arguments, const Option *const *options, Settings *taker);

/* A usage error if an option was given that neither the command nor a format in use has. `reading`
 * and `writing` may be NULL. */
bool arguments_check_used(const Arguments *arguments, const Format *reading, const Format *writing,
                          GError **error);
