#include <glib/gi18n.h>

#include "cli/input.h"
#include "formats/picture/png_codec.h"
#include "project/files.h"

static const Option option_size = {
    .name = "size",
    .help = N_("The size of a room’s picture; the game’s is 320x200"),
    .type = OPTION_SIZE,
    .low = 1,
    .high = 8192,
    .fallback = "320x200",
};

static bool run(const Arguments *arguments, GError **error)
{
    const char *in = arguments->operands[0];
    const char *out = arguments->operands[1];
    if (!path_has_ending(out, ".png")) {
        fail_usage(error, _("the picture is a PNG, so its name must end in .png"));
        return fail_in_file(error, out);
    }
    g_autoptr(Project) project = input_open(arguments, in, NULL, error);
    AssetId id = ASSET_NONE;
    if (!project || !input_find_subject(arguments, project, 0, &id, error))
        return false;
    const Asset *asset =
        id != ASSET_NONE ? project_find(project, id) : project_first_picture(project);
    if (!asset) {
        fail(error, _("there is nothing to draw"));
        return fail_in_file(error, in);
    }

    const Point size = option_pair(&option_size, arguments->settings);
    g_autoptr(Rendering) rendering =
        asset_class(asset->kind)->render(asset, project, size.x, size.y);
    g_autoptr(GBytes) png = png_from_rendering(rendering, error);
    return png && file_write(out, png, error);
}

const Command render_command = {
    .name = "render",
    .operands = "FILE OUT.png",
    .summary = N_("Draw a room or another asset with the engine"),
    .options = OPTIONS(&option_room, &option_asset, &option_size, &option_input_format),
    .takes_import_options = true,
    .run = run,
};
