#include "analysis/script/script_checks.h"

#include <glib/gi18n.h>

#include "compile/script/refactor.h"

/* Scripts are compiled together, so the first stands for them all. */
static bool is_first_script(const Checking *checking)
{
    return checking->asset == project_nth(checking->project, ASSET_SCRIPT, 0);
}

static void find_diagnostics(Checking *checking)
{
    if (!is_first_script(checking))
        return;
    g_autoptr(Compilation) compilation = scripts_compile(checking->project);
    for (guint index = 0; index < compilation->diagnostics->len; index++) {
        const Diagnostic *diagnostic = &g_array_index(compilation->diagnostics, Diagnostic, index);
        const Excerpt *excerpt = &diagnostic->excerpt;
        Checking own = *checking;
        own.asset = &excerpt->script->asset;
        if (diagnostic->is_error == (checking->check->severity == SEVERITY_ERROR))
            checking_report(&own,
                            (Place){PLACE_LINE, .line = excerpt->line, .column = excerpt->column},
                            "%s", diagnostic->message);
    }
}

const Check script_error_check = {
    .id = "script-error",
    .kind = ASSET_SCRIPT,
    .severity = SEVERITY_ERROR,
    .run = find_diagnostics,
};

const Check script_warning_check = {
    .id = "script-warning",
    .kind = ASSET_SCRIPT,
    .severity = SEVERITY_WARNING,
    .run = find_diagnostics,
};

static void find_collisions(Checking *checking)
{
    if (!is_first_script(checking))
        return;
    g_autoptr(Ledger) ledger = ledger_open(checking->project);
    const GPtrArray *collisions = ledger_collisions(ledger);
    for (guint index = 0; index < collisions->len; index++)
        checking_report(checking, (Place){PLACE_WHOLE}, "%s", (char *)collisions->pdata[index]);
}

static void repair_ids(Project *project, const Problem *problem)
{
    project_settle_ids(project);
}

const Check id_collision_check = {
    .id = "id-collision",
    .kind = ASSET_SCRIPT,
    .severity = SEVERITY_WARNING,
    .run = find_collisions,
    .fix_name = N_("Repair Ids"),
    .fix = repair_ids,
};
