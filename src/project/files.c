#include "project/files.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

enum { LINKS_MAX = 40 };

bool fail_in_file(GError **error, const char *path)
{
    g_autofree char *name = g_filename_display_name(path);
    return fail_in(error, "%s", name);
}

static bool fail_with_errno(GError **error, const char *path)
{
    fail(error, "%s", g_strerror(errno));
    return fail_in_file(error, path);
}

GBytes *file_read(const char *path, GError **error)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0) {
        fail_with_errno(error, path);
        return NULL;
    }
    if (!S_ISREG(status.st_mode)) {
        fail(error, _("this is not an ordinary file"));
        fail_in_file(error, path);
        return NULL;
    }
    if (status.st_size > FILE_SIZE_MAX) {
        fail(error, _("the file is larger than the limit of %d MB"), FILE_SIZE_MAX >> 20);
        fail_in_file(error, path);
        return NULL;
    }
    char *data = NULL;
    size_t size = 0;
    return g_file_get_contents(path, &data, &size, error) ? g_bytes_new_take(data, size) : NULL;
}

/* Where a write to `path` would land. Unlike realpath(), it takes files that do not exist yet. */
static char *resolve(const char *path)
{
    g_autofree char *current = g_strdup(path);
    char *target = NULL;
    for (int hops = 0; hops < LINKS_MAX && (target = g_file_read_link(current, NULL)); hops++) {
        g_autofree char *link = current;
        current = path_beside_project(link, target);
        g_free(target);
    }
    g_autofree char *folder = g_path_get_dirname(current);
    g_autofree char *name = g_path_get_basename(current);
    char real[PATH_MAX];
    return realpath(folder, real) ? g_canonicalize_filename(name, real)
                                  : g_canonicalize_filename(current, NULL);
}

bool file_can_write(const char *path, GError **error)
{
    g_autofree char *target = resolve(path);
    g_autofree char *folder = g_path_get_dirname(target);
    const bool exists = g_file_test(target, G_FILE_TEST_EXISTS);
    if (g_access(folder, W_OK) != 0 || (exists && g_access(target, W_OK) != 0))
        return fail_with_errno(error, path);
    if (exists && !g_file_test(target, G_FILE_TEST_IS_REGULAR)) {
        fail(error, _("this is not an ordinary file"));
        return fail_in_file(error, path);
    }
    return true;
}

bool file_write(const char *path, GBytes *bytes, GError **error)
{
    if (!file_can_write(path, error))
        return false;
    g_autofree char *target = resolve(path);
    GStatBuf old;
    const bool exists = g_stat(target, &old) == 0;
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const int mode = exists ? (int)(old.st_mode & 07777) : 0666;
    const GFileSetContentsFlags flags =
        G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;
    if (!g_file_set_contents_full(target, data, (gssize)size, flags, mode, error))
        return fail_in_file(error, path);
    /* The umask has had its say in the new file's mode. Some file systems refuse to change it. */
    if (exists)
        g_chmod(target, (mode_t)mode);
    return true;
}

bool file_is_same(const char *a, const char *b)
{
    GStatBuf first;
    GStatBuf second;
    return g_stat(a, &first) == 0 && g_stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool path_has_ending(const char *path, const char *ending)
{
    const size_t length = strlen(path);
    return length >= strlen(ending) &&
           g_ascii_strcasecmp(path + length - strlen(ending), ending) == 0;
}

char *path_with_ending(const char *path, const char *ending)
{
    const char *slash = strrchr(path, G_DIR_SEPARATOR);
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    const char *end = dot && dot > name ? dot : name + strlen(name);
    return g_strdup_printf("%.*s%s", (int)(end - path), path, ending);
}

char *path_stem(const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    return path_with_ending(name, "");
}

char *path_from_project(const char *project, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    if (!project)
        return g_file_get_path(file);
    g_autoptr(GFile) project_file = g_file_new_for_path(project);
    g_autoptr(GFile) folder = g_file_get_parent(project_file);
    char *relative = g_file_get_relative_path(folder, file);
    return relative ? relative : g_file_get_path(file);
}

char *path_beside_project(const char *project, const char *remembered)
{
    if (!project || g_path_is_absolute(remembered))
        return g_strdup(remembered);
    g_autofree char *folder = g_path_get_dirname(project);
    return g_build_filename(folder, remembered, NULL);
}

bool path_is_within_project(const char *project, const char *path)
{
    g_autofree char *home = path_beside_project(project, ".");
    g_autofree char *real_path = resolve(path);
    g_autofree char *real_home = resolve(home);
    g_autoptr(GFile) file = g_file_new_for_path(real_path);
    g_autoptr(GFile) folder = g_file_new_for_path(real_home);
    return g_file_has_prefix(file, folder);
}
