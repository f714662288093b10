/* Temporary folders and files for tests. Any failure here fails the test. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* Instead of g_test_init() and g_test_run(): the program gets a home of its own, which is removed
 * at the end. */
void scratch_init(int *argc, char ***argv);
int scratch_run(void);

/* What those two do about folders, for a program that runs no tests. */
void scratch_make_home(void);
void scratch_remove_home(void);

/* Makes a new, empty folder the current one. */
void scratch_enter(void);

/* g_test_add_func(), with scratch_enter() before the test. */
void scratch_add_test(const char *path, GTestFunc test);

GBytes *scratch_read(const char *path);
char *scratch_read_text(const char *path);
void scratch_write(const char *path, GBytes *bytes);
void scratch_write_text(const char *path, const char *text);
bool scratch_exists(const char *path);
bool scratch_same(const char *a, const char *b);
