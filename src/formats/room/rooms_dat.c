/* rooms.dat, as the game reads it. The layout is the engine's: engine/pack/rooms_file.h. */
#include <glib/gi18n.h>

#include "engine/pack/rooms_file.h"
#include "formats/export.h"
#include "formats/import.h"
#include "formats/room/room_formats.h"
#include "project/room/title.h"

static const Option option_compress = {
    .name = "compress",
    .label = N_("Compress"),
    .help = N_("Smaller, but only Gravedit and gravplay can read it"),
    .type = OPTION_FLAG,
};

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
    return true;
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
