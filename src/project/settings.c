#include "project/settings.h"

#include <glib/gi18n.h>

static int compare_names(const void *a, const void *b, void *unused)
{
    return strcmp(a, b);
}

static GTreeNode *first(const Settings *settings)
{
    return g_tree_node_first((GTree *)settings);
}

Settings *settings_new(void)
{
    return g_tree_new_full(compare_names, NULL, g_free, g_free);
}

Settings *settings_copy(const Settings *settings)
{
    Settings *copy = settings_new();
    for (GTreeNode *node = first(settings); node; node = g_tree_node_next(node))
        settings_set(copy, g_tree_node_key(node), g_tree_node_value(node));
    return copy;
}

bool settings_equal(const Settings *a, const Settings *b)
{
    for (GTreeNode *node = first(a); node; node = g_tree_node_next(node)) {
        if (g_strcmp0(settings_get(b, g_tree_node_key(node)), g_tree_node_value(node)) != 0)
            return false;
    }
    return g_tree_nnodes((GTree *)a) == g_tree_nnodes((GTree *)b);
}

const char *settings_get(const Settings *settings, const char *name)
{
    return g_tree_lookup((GTree *)settings, name);
}

void settings_set(Settings *settings, const char *name, const char *value)
{
    if (value)
        g_tree_replace(settings, g_strdup(name), g_strdup(value));
    else
        g_tree_remove(settings, name);
}

void json_put_settings(json_object *object, const char *key, const Settings *settings)
{
    if (!first(settings))
        return;
    json_object *child = json_put_object(object, key);
    for (GTreeNode *node = first(settings); node; node = g_tree_node_next(node))
        json_put_text(child, g_tree_node_key(node), g_tree_node_value(node));
}

Settings *fields_settings(Fields *fields, const char *key)
{
    Settings *settings = settings_new();
    json_object *object =
        fields_has(fields, key) ? fields_value(fields, key, json_type_object) : NULL;
    if (!object)
        return settings;
    json_object_iter field;
    json_object_object_foreachC(object, field)
    {
        if (!json_object_is_type(field.val, json_type_string))
            fields_reject(fields, field.key, _("expected text in quotes"));
        settings_set(settings, field.key, json_object_get_string(field.val));
    }
    return settings;
}
