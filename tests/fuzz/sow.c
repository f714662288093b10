/* sow FOLDER FIXTURE...
 * Gives each target a folder of good files to start from, and prints the targets' ids. */
#include "formats/import.h"
#include "project/project_file.h"
#include "project/templates.h"
#include "scratch.h"
#include "targets.h"

static GPtrArray *gather(const FuzzTarget *target, char **fixtures)
{
    GPtrArray *seeds = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (const Template *row = templates; row->id; row++) {
        g_autoptr(Project) example = template_open(row);
        target->sow(target, example, seeds);
    }
    for (; *fixtures; fixtures++) {
        g_autoptr(Project) example = project_load(*fixtures, NULL);
        if (example)
            target->sow(target, example, seeds);
        g_autoptr(Import) import = import_open(*fixtures, NULL, NULL);
        if (import && import->format == target->format)
            g_ptr_array_add(seeds, g_bytes_ref(import->bytes));
    }
    return seeds;
}

int main(int argc, char **argv)
{
    g_return_val_if_fail(argc >= 2, 2);
    g_autoptr(GArray) targets = fuzz_targets();
    for (guint row = 0; row < targets->len; row++) {
        const FuzzTarget *target = &g_array_index(targets, FuzzTarget, row);
        g_autofree char *folder = g_build_filename(argv[1], target->id, NULL);
        g_mkdir_with_parents(folder, 0777);
        g_autoptr(GPtrArray) seeds = gather(target, argv + 2);
        for (guint index = 0; index < seeds->len; index++) {
            g_autofree char *path =
                g_strdup_printf("%s/seed-%08x", folder, g_bytes_hash(seeds->pdata[index]));
            scratch_write(path, seeds->pdata[index]);
        }
        g_print("%s\n", target->id);
    }
    return 0;
}
