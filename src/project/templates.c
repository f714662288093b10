#include "project/templates.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "project/project_file.h"

/* Generated from data/examples. */
GResource *examples_get_resource(void);

const Template templates[] = {
    {"gravitoid", N_("Gravitoid Rooms"), N_("One small room, ready to build on")},
    {"empty", N_("Empty Project"), N_("Nothing in it yet")},
    {"tower", N_("Tower"), N_("A pack of finished rooms"), .is_example = true},
    {"zx", N_("Spectrum Walker"), N_("Seven masked frames, and a tape"), .is_example = true},
    {"st", N_("ST Runner"), N_("A run over three scrolling bands"), .is_example = true},
    {"adventure", N_("The Dark Lighthouse"), N_("An adventure in three scenes"),
     .is_example = true},
    {0},
};

const Template *template_find(const char *id, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (const Template *row = templates; row->id; row++) {
        if (g_str_equal(row->id, id))
            return row;
        g_string_append_printf(known, known->len ? ", %s" : "%s", row->id);
    }
    fail_usage(error, _("there is no template “%s”; there are: %s"), id, known->str);
    return NULL;
}

Project *template_open(const Template *chosen)
{
    g_autofree char *path = g_strconcat("/examples/", chosen->id, PROJECT_ENDING, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_resource_lookup_data(examples_get_resource(), path, 0, &error);
    Project *project = bytes ? project_from_bytes(bytes, &error) : NULL;
    g_assert_no_error(error);
    return project;
}
