/* Gravitoid's sprite banks: a block for each sprite, and in it each frame's size and indices. */
#include <glib/gi18n.h>

#include "engine/pack/art_file.h"
#include "engine/pack/block.h"
#include "engine/room/view/room_palette.h"
#include "formats/picture/picture_formats.h"
#include "formats/room/room_formats.h"
#include "formats/sprite/palette_import.h"

/* A packed block is a hundredth of what it unpacks to, so their number has a limit of its own. */
enum { BLOCKS_MAX = 2048 };

static bool read_block(Reader *file, Picture *picture, GError **error)
{
    Block block = {0};
    PackError fault = {0};
    g_autofree uint8_t *content =
        block_read(file, &block, &fault) ? g_malloc(block.size + 1) : NULL;
    if (!content || !block_unpack(&block, content, &fault)) {
        fail(error, "%s", _(pack_fault_text(fault.fault)));
        return fail_in(error, _("offset %zu"), fault.offset);
    }

    picture->machine = TARGET_VGA;
    picture->transparent = INDEX_TRANSPARENT;
    Reader frames = reader_make(content, block.size);
    do {
        const Bitmap sprite = art_file_next_sprite(&frames);
        if (!sprite.pixels)
            return fail_cut_short(error, "CSP");
        const PictureFrame *frame = picture_add_frame(picture, sprite.width, sprite.height, error);
        if (!frame)
            return false;
        memcpy(frame->indices, sprite.pixels, picture_frame_area(frame));
    } while (reader_left(&frames) > 0);
    return true;
}

static bool read_csp(Import *import, GError **error)
{
    g_autofree char *stem = import_name(import);
    Reader file = reader_of(import->bytes);
    for (int number = 1; number == 1 || reader_left(&file) > 0; number++) {
        if (number > BLOCKS_MAX)
            return fail(error, _("there are more blocks than the limit of %d"), BLOCKS_MAX);
        g_autofree char *name =
            number == 1 ? g_strdup(stem) : g_strdup_printf("%s %d", stem, number);
        g_autoptr(Picture) picture = picture_new();
        if (!read_block(&file, picture, error) ||
            !import_sprite(import, picture, name, import_gravitoid_palette(import), error))
            return fail_in(error, _("block %d"), number);
    }
    return true;
}

static bool check_indices(Export *export, const SpriteAsset *sprite, const Picture *picture,
                          GError **error)
{
    bool is_used[PALETTE_SIZE];
    const bool sees_through = picture_find_used(picture, is_used);
    const char *name = sprite->asset.name;
    if (is_used[INDEX_TRANSPARENT] && sees_through)
        return fail(error,
                    _("“%s” draws with index 1, which is Gravitoid’s transparent one; "
                      "bring it to that palette with --palette Gravitoid"),
                    name);
    if (is_used[INDEX_TRANSPARENT])
        export_note(export, _("“%s” draws with index 1, which Gravitoid takes as transparent"),
                    name);
    const PaletteAsset *palette = project_find_palette(export->project, sprite->palette);
    if (!palette || !palette->gravitoid)
        export_note(export,
                    _("“%s” keeps its indices, which the game will show in its own colours"), name);
    return true;
}

static bool write_block(Export *export, const SpriteAsset *sprite, GByteArray *out, GError **error)
{
    g_autoptr(Picture) picture = export_shown(export, sprite);
    if (!check_indices(export, sprite, picture, error))
        return false;
    g_autoptr(GByteArray) content = g_byte_array_new();
    for (int position = 0; position < picture_count(picture); position++) {
        const PictureFrame *frame = picture_frame(picture, position);
        put_u16le(content, frame->width);
        put_u16le(content, frame->height);
        uint8_t *indices = put_space(content, picture_frame_area(frame));
        for (size_t at = 0; at < picture_frame_area(frame); at++)
            indices[at] = frame->mask[at] == MASK_CLEAR ? INDEX_TRANSPARENT : frame->indices[at];
    }
    if (content->len > BLOCK_PACKED_MAX)
        export_note(export, _("“%s” takes %u bytes, and the 1998 game’s blocks hold %d"),
                    sprite->asset.name, content->len, BLOCK_PACKED_MAX);

    put_block(out, content, option_flag(&option_compress, export->settings));
    return true;
}

static bool write_csp(Export *export, GError **error)
{
    g_autoptr(GByteArray) out = g_byte_array_new();
    for (int position = 0; position < project_count(export->project, ASSET_SPRITE); position++) {
        const SpriteAsset *sprite = project_sprite(export->project, position);
        if ((!export->subject || export->subject == &sprite->asset) &&
            !write_block(export, sprite, out, error))
            return false;
    }
    export_put(export, g_byte_array_free_to_bytes(g_steal_pointer(&out)));
    return true;
}

const Format csp_format = {
    .id = "csp",
    .name = N_("Gravitoid sprites"),
    .endings = ENDINGS(".csp"),
    .read = read_csp,
    .import_options =
        OPTIONS(&option_name, &option_target, &option_dither, &option_sequence, &option_ticks),
    .kinds = KIND_BIT(ASSET_SPRITE),
    .holds_many = true,
    .write = write_csp,
    .export_options = OPTIONS(&option_compress),
};
