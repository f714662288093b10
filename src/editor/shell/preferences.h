/* The user's preferences, in GSettings. */
#pragma once

#include <adwaita.h>

/* Applies them to the application, now and whenever they change. */
void preferences_start(void);

/* The property starts as the key, and sets it from then on. A program that runs without its schema,
 * such as one copied out of its build, keeps no preferences, and leaves the property as it is. */
void preferences_remember(const char *key, void *object, const char *property);

/* In bytes. */
size_t preferences_undo_memory(void);

void preferences_show(GtkWindow *parent);
