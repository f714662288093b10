#include <glib/gi18n.h>

#include "cli/input.h"
#include "project/files.h"
#include "project/scene/survey.h"

static const Option option_from = {
    .name = "from",
    .help = N_("The cell of the hero’s top left corner, instead of the scene’s start"),
    .type = OPTION_POINT,
    .low = INT16_MIN,
    .high = INT16_MAX,
};

static const Option option_to = {
    .name = "to",
    .help = N_("The cell to walk to"),
    .type = OPTION_POINT,
    .low = INT16_MIN,
    .high = INT16_MAX,
};

static const SceneAsset *find_scene(const Project *project, AssetId id, GError **error)
{
    const int count = project_count(project, ASSET_SCENE);
    const SceneAsset *scene = id == ASSET_NONE && count == 1 ? project_scene(project, 0)
                                                             : project_find_scene(project, id);
    if (!scene && id != ASSET_NONE)
        fail(error, _("“%s” is not a scene"), project_find(project, id)->name);
    else if (!scene && count == 0)
        fail(error, _("the project has no scene"));
    else if (!scene)
        fail_usage(error, _("the project has %d scenes; choose one with --asset"), count);
    return scene;
}

static bool check_place(const Ground *ground, Point place, GError **error)
{
    if (!cell_map_has(&ground->map, place))
        return fail(error,
                    _("there is no way: %d,%d is outside the walk map, which is %d×%d cells"),
                    place.x, place.y, ground->map.columns, ground->map.rows);
    return ground_fits(ground, place) ||
           fail(error, _("there is no way: a footprint of %d×%d cells is blocked at %d,%d"),
                ground->width, ground->height, place.x, place.y);
}

static bool print_way(const SceneAsset *scene, const Settings *settings, GError **error)
{
    g_autoptr(SceneSurvey) survey = survey_new(scene);
    const Point from = option_is_given(&option_from, settings) ? option_pair(&option_from, settings)
                                                               : survey->start;
    const Point to = option_pair(&option_to, settings);
    if (!check_place(&survey->ground, from, error) || !check_place(&survey->ground, to, error))
        return false;
    Wave *wave = wave_spread(&survey->ground, to);
    g_autofree char *commands = way_commands(wave, from);
    wave_free(wave);
    if (!commands)
        return fail(error, _("there is no way from %d,%d to %d,%d"), from.x, from.y, to.x, to.y);
    puts(commands);
    return true;
}

static bool run(const Arguments *arguments, GError **error)
{
    if (!option_is_given(&option_to, arguments->settings))
        return fail_usage(error, _("say where to walk with --to X,Y"));
    const char *path = arguments->operands[0];
    g_autoptr(Project) project = input_open(arguments, path, NULL, error);
    AssetId id = ASSET_NONE;
    if (!project || !input_find_subject(arguments, project, KIND_BIT(ASSET_SCENE), &id, error))
        return false;
    const SceneAsset *scene = find_scene(project, id, error);
    return (scene && print_way(scene, arguments->settings, error)) || fail_in_file(error, path);
}

const Command path_command = {
    .name = "path",
    .operands = "PROJECT",
    .summary = N_("Print the hero’s way across a scene as a command string"),
    .options = OPTIONS(&option_asset, &option_from, &option_to),
    .run = run,
};
