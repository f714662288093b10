#include "editor/shell/preferences.h"

#include "editor/shell/installation.h"
#include "project/history.h"

static GSettings *settings;

static GSettingsSchema *find_schema(void)
{
    g_autofree char *file =
        installation_find("gschemas.compiled", "glib-2.0/schemas/gschemas.compiled");
    g_autofree char *folder = file ? g_path_get_dirname(file) : NULL;
    g_autoptr(GSettingsSchemaSource) source =
        folder ? g_settings_schema_source_new_from_directory(folder, NULL, false, NULL) : NULL;
    return source ? g_settings_schema_source_lookup(source, APP_ID, false) : NULL;
}

/* The key's choices are in the order of the list in the dialog. */
static void apply_style(void)
{
    static const AdwColorScheme schemes[] = {
        ADW_COLOR_SCHEME_DEFAULT,
        ADW_COLOR_SCHEME_FORCE_LIGHT,
        ADW_COLOR_SCHEME_FORCE_DARK,
    };
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       schemes[g_settings_get_uint(settings, "style")]);
}

void preferences_start(void)
{
    g_autoptr(GSettingsSchema) schema = find_schema();
    if (!schema)
        return;
    settings = g_settings_new_full(schema, NULL, NULL);
    g_signal_connect(settings, "changed::style", apply_style, NULL);
    apply_style();
}

void preferences_remember(const char *key, void *object, const char *property)
{
    if (settings)
        g_settings_bind(settings, key, object, property,
                        G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_SET |
                            G_SETTINGS_BIND_NO_SENSITIVITY);
}

size_t preferences_undo_memory(void)
{
    return settings ? (size_t)g_settings_get_double(settings, "undo-memory") << 20
                    : HISTORY_MEMORY_CAP;
}

void preferences_show(GtkWindow *parent)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(UI_PATH "shell/preferences.ui");
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    preferences_remember("style", gtk_builder_get_object(builder, "style"), "selected");
    preferences_remember("undo-memory", gtk_builder_get_object(builder, "undo_memory"), "value");
    gtk_window_set_transient_for(window, parent);
    gtk_window_present(window);
}
