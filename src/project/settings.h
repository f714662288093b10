/* The choices made for an import or an export: texts by name, as on the command line.
 * formats/option.h says which there are, and reads them. */
#pragma once

#include "project/json/fields.h"

typedef GTree Settings;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Settings, g_tree_unref)

Settings *settings_new(void);
Settings *settings_copy(const Settings *settings);
bool settings_equal(const Settings *a, const Settings *b);

/* NULL stands for a choice that was not made. */
const char *settings_get(const Settings *settings, const char *name);
void settings_set(Settings *settings, const char *name, const char *value);

/* As an object under `key`, which is left out when there are none. */
void json_put_settings(json_object *object, const char *key, const Settings *settings);
Settings *fields_settings(Fields *fields, const char *key);
