#include "editor/shell/recent.h"

#include <glib/gi18n.h>

#include "project/files.h"
#include "project/project_file.h"

enum { RECENT_MAX = 8 };

void recent_add(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *uri = g_file_get_uri(file);
    const GtkRecentData data = {
        .mime_type = path_has_ending(path, PROJECT_ENDING) ? "application/x-gravedit"
                                                           : "application/octet-stream",
        .app_name = APP_ID,
        .app_exec = "gravedit %u",
    };
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

static int latest_first(const void *a, const void *b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

GStrv recent_paths(void)
{
    GList *items =
        g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), latest_first);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    int count = 0;
    for (GList *link = items; link && count < RECENT_MAX; link = link->next) {
        if (gtk_recent_info_has_application(link->data, APP_ID) &&
            gtk_recent_info_exists(link->data)) {
            g_autofree char *path =
                g_filename_from_uri(gtk_recent_info_get_uri(link->data), NULL, NULL);
            g_strv_builder_add(paths, path);
            count++;
        }
    }
    g_list_free_full(items, (GDestroyNotify)gtk_recent_info_unref);
    return g_strv_builder_end(paths);
}

static void fill_menu(GMenu *menu)
{
    g_auto(GStrv) paths = recent_paths();
    g_menu_remove_all(menu);
    for (GStrv path = paths; *path; path++) {
        /* In a menu, a single underscore marks a mnemonic. */
        g_autofree char *name = g_filename_display_basename(*path);
        g_autoptr(GString) label = g_string_new(name);
        g_string_replace(label, "_", "__", 0);
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target_value(item, "win.open-recent",
                                                g_variant_new_bytestring(*path));
        g_menu_append_item(menu, item);
    }
    if (!*paths)
        g_menu_append(menu, _("No Recent Files"), "win.nothing");
}

GMenuModel *recent_menu(void)
{
    GObject *manager = G_OBJECT(gtk_recent_manager_get_default());
    GMenu *menu = g_object_get_data(manager, "gravedit-menu");
    if (!menu) {
        menu = g_menu_new();
        fill_menu(menu);
        g_object_set_data_full(manager, "gravedit-menu", menu, g_object_unref);
        g_signal_connect_swapped(manager, "changed", G_CALLBACK(fill_menu), menu);
    }
    return G_MENU_MODEL(menu);
}

char *recent_folder_label(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    const char *home = g_get_home_dir();
    const char *rest = g_str_has_prefix(folder, home) ? folder + strlen(home) : NULL;
    const bool at_home = rest && (*rest == '\0' || *rest == G_DIR_SEPARATOR);
    g_autofree char *label = at_home ? g_strconcat("~", rest, NULL) : g_strdup(folder);
    return g_filename_display_name(label);
}
