#include <glib/gi18n.h>

#include "analysis/check.h"
#include "cli/input.h"

static const Option option_strict = {
    .name = "strict",
    .help = N_("Fail on warnings too"),
    .type = OPTION_FLAG,
};

static json_object *problem_to_json(const Problem *problem, const Project *project)
{
    const Asset *asset = project_find(project, problem->asset);
    g_autofree char *where = problem_where(problem, project);
    json_object *object = json_object_new_object();
    json_put_text(object, "severity", problem->severity == SEVERITY_ERROR ? "error" : "warning");
    json_put_text(object, "check", problem->check->id);
    json_put_text(object, "kind", asset_class(asset->kind)->noun);
    json_put_int(object, "number", project_position(project, asset) + 1);
    json_put_text(object, "name", asset->name);
    json_put_text(object, "place", where);
    json_put_text(object, "message", problem->message);
    return object;
}

static void print_problem(const Problem *problem, const Project *project, const char *path)
{
    g_autofree char *where = problem_where(problem, project);
    printf("%s: %s: %s: %s\n", path, where,
           problem->severity == SEVERITY_ERROR ? _("error") : _("warning"), problem->message);
}

static bool run(const Arguments *arguments, GError **error)
{
    const char *path = arguments->operands[0];
    g_autoptr(Project) project = input_open(arguments, path, NULL, error);
    if (!project)
        return false;

    const bool as_json = option_flag(&option_json, arguments->settings);
    const bool is_strict = option_flag(&option_strict, arguments->settings);
    g_autoptr(GPtrArray) problems = problems_find(project);
    g_autoptr(json_object) root = json_object_new_object();
    json_object *list = json_put_list(root, "problems");
    gulong failures = 0;
    for (guint index = 0; index < problems->len; index++) {
        const Problem *problem = problems->pdata[index];
        failures += is_strict || problem->severity == SEVERITY_ERROR;
        if (as_json)
            json_object_array_add(list, problem_to_json(problem, project));
        else
            print_problem(problem, project, path);
    }
    if (as_json)
        print_json(root);
    fflush(stdout);
    return failures == 0 || fail(error,
                                 ngettext("%s: %lu problem fails the check",
                                          "%s: %lu problems fail the check", failures),
                                 path, failures);
}

const Command check_command = {
    .name = "check",
    .operands = "FILE",
    .summary = N_("List a file’s problems, and fail on an error"),
    .options = OPTIONS(&option_json, &option_strict, &option_input_format),
    .takes_import_options = true,
    .run = run,
};
