/* rooms.dat, as the game reads it. The layout is the engine's: engine/pack/rooms_file.h.
 * It has no colours, so a changed palette goes beside it, as do changed sprites. */
#include <glib/gi18n.h>

#include "engine/gfx/vga_palette.h"
#include "engine/pack/block.h"
#include "engine/pack/rooms_file.h"
#include "engine/room/view/room_palette.h"
#include "formats/bytes.h"
#include "formats/export.h"
#include "formats/import.h"
#include "formats/room/game_bank.h"
#include "formats/room/room_formats.h"
#include "formats/sprite/palette_import.h"
#include "project/files.h"
#include "project/room/title.h"

const Option option_compress = {
    .name = "compress",
    .label = N_("Compress"),
    .help = N_("Smaller, but only Gravedit and gravplay can read it"),
    .type = OPTION_FLAG,
};

void put_block(GByteArray *out, const GByteArray *content, bool compress)
{
    const size_t bound = BLOCK_HEADER_SIZE + content->len;
    Writer block = writer_make(put_space(out, bound), bound);
    block_write(&block, content->data, content->len, compress);
    g_byte_array_set_size(out, out->len - (guint)(bound - block.size));
}

static bool has_changed_palette(const Project *project)
{
    const Palette own = project_room_palette(project);
    const Palette usual = room_palette();
    return memcmp(&own, &usual, sizeof own) != 0;
}

static bool read_palette_beside(const char *rooms_path, Palette *palette)
{
    g_autofree char *path = path_with_ending(rooms_path, ROOM_PALETTE_ENDING);
    g_autoptr(GBytes) bytes = file_read(path, NULL);
    return bytes &&
           vga_palette_read(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), palette);
}

/* Rooms that the project has already keep the colours that they were made in. */
static void adopt_palette(Import *import)
{
    Palette beside;
    const Palette own = project_room_palette(import->project);
    if (!read_palette_beside(import->path, &beside) || memcmp(&beside, &own, sizeof own) == 0)
        return;
    if (project_count(import->project, ASSET_ROOM) > 0 || has_changed_palette(import->project)) {
        import_note(
            import,
            _("the rooms are shown in the project’s palette, not in the one beside the file"));
        return;
    }
    PaletteAsset *palette =
        project_edit(import->project, import_gravitoid_palette(import)->asset.id);
    palette->palette = beside;
}

static bool read_rooms(Import *import, GError **error)
{
    g_autofree Room *rooms = g_new(Room, ROOMS_MAX);
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data(import->bytes, &size);
    PackError fault = {0};
    const int count = rooms_file_read(data, size, rooms, &fault);
    if (count == 0) {
        fail(error, "%s", _(pack_fault_text(fault.fault)));
        if (fault.block == 0)
            return fail_in(error, _("offset %zu"), fault.offset);
        return fail_in(error, _("room %d, offset %zu"), fault.block, fault.offset);
    }
    adopt_palette(import);
    game_bank_adopt(import);
    for (int index = 0; index < count; index++)
        import_add(import, &room_asset_new(&rooms[index])->asset);
    return true;
}

static bool write_rooms(Export *export, GError **error)
{
    g_autoptr(GArray) rooms = g_array_new(false, false, sizeof(Room));
    for (int position = 0; position < project_count(export->project, ASSET_ROOM); position++) {
        const RoomAsset *room = project_room(export->project, position);
        if (export->subject ? export->subject != &room->asset : room->draft)
            continue;
        if (!title_check(room->asset.name, error))
            return fail_in(error, _("room %d"), position + 1);
        g_array_append_val(rooms, room->room);
    }
    const int count = (int)rooms->len;
    if (count == 0)
        return fail(error, _("every room is a draft, so there is none to export"));
    if (count > ROOMS_MAX)
        return fail(error, _("there are too many rooms: %d, where the limit is %d"), count,
                    ROOMS_MAX);

    uint8_t *data = g_malloc(rooms_file_bound(count));
    const bool compress = option_flag(&option_compress, export->settings);
    const size_t size = rooms_file_write(&g_array_index(rooms, Room, 0), count, compress, data);
    export_put(export, g_bytes_new_take(data, size));

    /* One that an earlier export left would go on colouring the game. */
    Palette earlier;
    if (has_changed_palette(export->project) || read_palette_beside(export->path, &earlier)) {
        const Palette palette = project_room_palette(export->project);
        uint8_t levels[VGA_PALETTE_SIZE];
        vga_palette_write(&palette, levels);
        export_put_beside(export, ROOM_PALETTE_ENDING, g_bytes_new(levels, sizeof levels));
    }
    return game_bank_export(export, error);
}

const Format rooms_format = {
    .id = "rooms",
    .name = N_("Gravitoid rooms"),
    .endings = ENDINGS(".dat"),
    .read = read_rooms,
    .kinds = KIND_BIT(ASSET_ROOM),
    .holds_many = true,
    .write = write_rooms,
    .export_options = OPTIONS(&option_compress),
};
