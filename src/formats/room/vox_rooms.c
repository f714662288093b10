/* Rooms as MagicaVoxel models: a voxel for each brick, in the brick's colour. */
#include <glib/gi18n.h>

#include "engine/room/view/room_palette.h"
#include "formats/export.h"
#include "formats/import.h"
#include "formats/room/room_formats.h"
#include "formats/room/vox.h"
#include "project/palette/nearest.h"
#include "project/palette/target.h"
#include "project/room/title.h"

static bool recognise(GBytes *bytes)
{
    return bytes_begin_with(bytes, "VOX ");
}

/* For each colour of a voxel, that of a brick. One of our own keeps its ramp, whatever its shade.
 */
static void match_colours(const Palette *voxels, const Palette *bricks, uint8_t table[PALETTE_SIZE])
{
    for (int index = 0; index < PALETTE_SIZE; index++) {
        const Rgb wanted = voxels->colours[index];
        const bool is_ours =
            index / RAMP_SHADES >= COLOUR_MIN && rgb_equal(wanted, bricks->colours[index]);
        table[index] = (uint8_t)(index / RAMP_SHADES);
        for (int colour = COLOUR_MIN, least = INT_MAX; !is_ours && colour <= COLOUR_MAX; colour++) {
            const int distance =
                rgb_distance(wanted, bricks->colours[ramp_index(colour, SHADE_PURE)]);
            if (distance < least) {
                table[index] = (uint8_t)colour;
                least = distance;
            }
        }
    }
}

/* The part of the model that goes into the room: where it stands if it fits there, and else just
 * what its voxels span. Returns the longest side. */
static int find_extent(const VoxModel *model, CellBox *box)
{
    *box = (CellBox){cell_make(UINT8_MAX, UINT8_MAX, UINT8_MAX), cell_make(0, 0, 0)};
    for (guint index = 0; index < model->voxels->len; index++) {
        const Voxel voxel = g_array_index(model->voxels, Voxel, index);
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            box->low.along[axis] = MIN(box->low.along[axis], voxel.along[axis]);
            box->high.along[axis] = MAX(box->high.along[axis], voxel.along[axis]);
        }
    }
    if (cell_in_room(box->high))
        *box = cell_box_whole_room();
    int longest = 0;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        longest = MAX(longest, box->high.along[axis] - box->low.along[axis] + 1);
    return longest;
}

/* A cell with any voxel in it becomes a brick, of the colour that most of them have. */
static void fill_room(Room *room, const VoxModel *model, Cell corner, int side,
                      const uint8_t *colours)
{
    guint votes[ROOM_CELLS][COLOUR_MAX + 1] = {0};
    for (guint index = 0; index < model->voxels->len; index++) {
        const Voxel voxel = g_array_index(model->voxels, Voxel, index);
        Cell scaled;
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            scaled.along[axis] =
                (2 * (voxel.along[axis] - corner.along[axis]) + 1) * ROOM_SIDE / (2 * side);
        const int cell = cell_index(cell_make(scaled.x, ROOM_SIDE - 1 - scaled.z, scaled.y));
        const int colour = colours[voxel.colour];
        if (++votes[cell][colour] > votes[cell][brick_colour(room->bricks[cell])])
            room->bricks[cell] = brick_make(BRICK_PLAIN, colour, false);
    }
}

/* To the nearest empty cell, if there is one. */
static void free_the_start(Room *room)
{
    const Cell usual = room->start;
    int least = INT_MAX;
    for (int index = 0; index < ROOM_CELLS; index++) {
        const Cell cell = cell_from_index(index);
        const int distance = abs(cell.x - usual.x) + abs(cell.y - usual.y) + abs(cell.z - usual.z);
        if (brick_is_empty(room->bricks[index]) && distance < least) {
            room->start = cell;
            least = distance;
        }
    }
}

static bool read_vox(Import *import, GError **error)
{
    g_autoptr(VoxFile) file = vox_read(import->bytes, error);
    if (!file)
        return false;
    const Palette palette = project_room_palette(import->project);
    uint8_t colours[PALETTE_SIZE];
    match_colours(&file->palette, &palette, colours);

    g_autofree char *stem = import_name(import);
    for (guint position = 0; position < file->models->len; position++) {
        const VoxModel *model = &g_array_index(file->models, VoxModel, position);
        CellBox box;
        const int side = find_extent(model, &box);
        Room room = room_empty();
        fill_room(&room, model, box.low, MAX(side, ROOM_SIDE), colours);
        free_the_start(&room);
        if (side > ROOM_SIDE)
            import_note(import,
                        _("model %u spans %d×%d×%d voxels, and was scaled to fit the room’s 6×6×6"),
                        position + 1, box.high.x - box.low.x + 1, box.high.y - box.low.y + 1,
                        box.high.z - box.low.z + 1);

        g_autofree char *numbered =
            file->models->len > 1 ? g_strdup_printf("%s %u", stem, position + 1) : g_strdup(stem);
        const bool keeps_name = model->name && !option_is_given(&option_name, import->settings);
        g_autofree char *title = title_make_fit(keeps_name ? model->name : numbered);
        title_encode(title, room.title);
        import_add(import, &room_asset_new(&room)->asset);
    }
    return true;
}

static void add_room(VoxFile *file, const RoomAsset *room)
{
    VoxModel *model = vox_file_add_model(file, ROOM_SIDE);
    model->name = g_strdup(room->asset.name);
    for (int index = 0; index < ROOM_CELLS; index++) {
        const Cell cell = cell_from_index(index);
        const Brick brick = room->room.bricks[index];
        const Voxel voxel = {{(uint8_t)cell.x, (uint8_t)cell.z, (uint8_t)(ROOM_SIDE - 1 - cell.y)},
                             ramp_index(brick_colour(brick), SHADE_PURE)};
        if (brick_is_solid(brick))
            g_array_append_val(model->voxels, voxel);
    }
}

static bool write_vox(Export *export, GError **error)
{
    g_autoptr(VoxFile) file = vox_file_new();
    file->palette = project_room_palette(export->project);
    for (int position = 0; position < project_count(export->project, ASSET_ROOM); position++) {
        const RoomAsset *room = project_room(export->project, position);
        if (!export->subject || export->subject == &room->asset)
            add_room(file, room);
    }
    export_note(export, _("a model holds the bricks’ places and colours, but not their types, the "
                          "bonuses, the holes or the ball"));
    export_put(export, vox_write(file));
    return true;
}

const Format vox_format = {
    .id = "vox",
    .name = N_("MagicaVoxel models"),
    .endings = ENDINGS(".vox"),
    .recognise = recognise,
    .read = read_vox,
    .import_options = OPTIONS(&option_name),
    .kinds = KIND_BIT(ASSET_ROOM),
    .holds_many = true,
    .write = write_vox,
};
