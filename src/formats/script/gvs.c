/* A script as a file of text. */
#include <glib/gi18n.h>

#include "compile/script/refactor.h"
#include "formats/export.h"
#include "formats/import.h"
#include "formats/script/script_formats.h"
#include "project/text.h"

char *script_text_in(GBytes *bytes, GError **error)
{
    if (g_bytes_get_size(bytes) > SCRIPT_MAX_SIZE) {
        fail(error, _("it is larger than the limit of %d MB"), SCRIPT_MAX_SIZE >> 20);
        return NULL;
    }
    size_t length = 0;
    const char *text = text_in_bytes(bytes, &length, error);
    return text ? text_with_line_feeds(text, length) : NULL;
}

/* One with errors is imported all the same, to be mended in the editor. */
static bool read_script(Import *import, GError **error)
{
    g_autofree char *text = script_text_in(import->bytes, error);
    if (!text)
        return false;
    g_autofree char *name = import_name(import);
    import_add(import, &script_asset_new(name, text)->asset);
    project_settle_ids(import->project);
    return true;
}

static bool write_script(Export *export, GError **error)
{
    const char *text = ((const ScriptAsset *)export->subject)->text;
    export_put(export, g_bytes_new(text, strlen(text)));
    return true;
}

const Format script_format = {
    .id = "script",
    .name = N_("Script"),
    .endings = ENDINGS(".gvs"),
    .read = read_script,
    .import_options = OPTIONS(&option_name),
    .kinds = KIND_BIT(ASSET_SCRIPT),
    .write = write_script,
};
