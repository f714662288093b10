#include "formats/format.h"

#include <glib/gi18n.h>

#include "formats/animation/animation_formats.h"
#include "formats/palette/palette_formats.h"
#include "formats/picture/picture_formats.h"
#include "formats/room/room_formats.h"
#include "formats/scene/scene_formats.h"
#include "formats/script/script_formats.h"
#include "formats/sound/sound_formats.h"
#include "formats/st_code/st_code.h"
#include "formats/zx_code/zx_code.h"
#include "project/files.h"

const Format *const formats[] = {
    &rooms_format,
    &room_text_format,
    &vox_format,
    &png_format,
    &gif_format,
    &aseprite_format,
    &bmp_format,
    &pcx_format,
    &iff_format,
    &csp_format,
    &scr_format,
    &sevenup_format,
    &zx_plain_format,
    &zx_masked_format,
    &zx_half_mask_format,
    &zx_pieces_format,
    &zx_code_format,
    &zx_sequence_format,
    &tap_format,
    &degas_format,
    &degas_packed_format,
    &neochrome_format,
    &st_planar_format,
    &st_masked_format,
    &st_bank_format,
    &st_code_format,
    &prg_format,
    &anim_table_format,
    &gpl_format,
    &hex_format,
    &jasc_format,
    &riff_palette_format,
    &act_format,
    &raw_palette_format,
    &vga_palette_format,
    &click_map_format,
    &walk_map_format,
    &hotspots_format,
    &zx_location_format,
    &zx_way_format,
    &wav_format,
    &voc_format,
    &flac_format,
    &ogg_format,
    &raw_sound_format,
    &script_format,
    &bytecode_format,
    &gravgame_format,
    NULL,
};

const Format *format_find(const char *id, GError **error)
{
    for (const Format *const *format = formats; *format; format++) {
        if (g_ascii_strcasecmp((*format)->id, id) == 0)
            return *format;
    }
    fail_usage(error, _("there is no format “%s”; “gravtool formats” lists them"), id);
    return NULL;
}

static bool claims(const Format *format, const char *path)
{
    for (const char *const *ending = format->endings; *ending && !format->needs_id; ending++) {
        if (path_has_ending(path, *ending))
            return true;
    }
    return false;
}

const Format *format_for_reading(const char *path, GBytes *bytes, GError **error)
{
    /* An ending that has no signature to contradict it outweighs another format's signature, which
     * raw data may match by chance. */
    enum { SIGNED_ENDING = 1, SIGNATURE, PLAIN_ENDING, BOTH };
    const Format *best = NULL;
    int best_evidence = 0;
    for (const Format *const *row = formats; *row; row++) {
        const Format *format = *row;
        if (!format->read)
            continue;
        int evidence = 0;
        if (format->recognise && format->recognise(bytes))
            evidence = claims(format, path) ? BOTH : SIGNATURE;
        else if (claims(format, path))
            evidence = format->recognise ? SIGNED_ENDING : PLAIN_ENDING;
        if (evidence > best_evidence) {
            best = format;
            best_evidence = evidence;
        }
    }
    if (!best)
        fail(error, _("neither its ending nor its content is of a format that Gravedit reads"));
    return best;
}

const Format *format_for_writing(const char *path, GError **error)
{
    for (const Format *const *format = formats; *format; format++) {
        if ((*format)->write && !(*format)->needs_id &&
            path_has_ending(path, (*format)->endings[0]))
            return *format;
    }
    fail_usage(error, _("its ending does not say which format to write; name one with --format"));
    fail_in_file(error, path);
    return NULL;
}

bool format_check_settings(const Format *format, const Option *const *options,
                           const Settings *settings, GError **error)
{
    for (GTreeNode *node = g_tree_node_first((GTree *)settings); node;
         node = g_tree_node_next(node)) {
        const char *name = g_tree_node_key(node);
        const Option *option = option_find(options, name);
        if (!option)
            return fail_usage(error, _("the format “%s” has no option --%s"), format->id, name);
        if (!option_check(option, g_tree_node_value(node), error))
            return false;
    }
    return true;
}
