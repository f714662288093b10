#include <glib/gi18n.h>

#include "cli/input.h"
#include "project/files.h"
#include "project/merge.h"
#include "project/project_file.h"
#include "project/script/ledger.h"

/* Git gives an empty base for a file that both sides have added. */
static Project *load_base(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = file_read(path, error);
    if (!bytes)
        return NULL;
    return g_bytes_get_size(bytes) == 0 ? project_new() : project_load(path, error);
}

static bool run(const Arguments *arguments, GError **error)
{
    char **paths = arguments->operands;
    g_autoptr(Project) base = load_base(paths[0], error);
    g_autoptr(Project) ours = base ? project_load(paths[1], error) : NULL;
    g_autoptr(Project) theirs = ours ? project_load(paths[2], error) : NULL;
    if (!theirs)
        return false;

    g_autoptr(GPtrArray) conflicts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Project) merged = project_merge(base, ours, theirs, conflicts);
    g_autoptr(Ledger) ledger = ledger_open(merged);
    ledger_store(ledger, merged);
    print_notes(paths[1], ledger_collisions(ledger));
    if (!project_save(merged, paths[1], error))
        return false;
    for (guint index = 0; index < conflicts->len; index++)
        g_printerr("gravtool: %s\n", (const char *)conflicts->pdata[index]);
    return conflicts->len == 0 ||
           fail(error,
                ngettext("%u conflict; open the project and keep what you want",
                         "%u conflicts; open the project and keep what you want", conflicts->len),
                conflicts->len);
}

const Command merge_command = {
    .name = "merge",
    .operands = "BASE OURS THEIRS",
    .summary = N_("Merge two versions of a project into OURS, as a git merge driver"),
    .run = run,
};
