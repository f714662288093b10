#include "formats/room/vox.h"

#include <glib/gi18n.h>

enum { VERSION = 150, SIDE_MAX = 256, MODELS_MAX = 4096, MODELS_IN_A_ROW = 16, NO_NODE = -1 };

static void model_clear(void *data)
{
    VoxModel *model = data;
    g_free(model->name);
    g_array_unref(model->voxels);
}

/* What a file without a palette means: the web-safe colours but black, from white down; then the
 * other multiples of 0x11 in red, green, blue and grey. */
static Palette default_palette(void)
{
    Palette palette = {0};
    Rgb *colour = palette.colours + 1;
    for (int cube = 215; cube > 0; cube--)
        *colour++ = (Rgb){(uint8_t)(cube / 36 * 0x33), (uint8_t)(cube / 6 % 6 * 0x33),
                          (uint8_t)(cube % 6 * 0x33)};
    for (int ramp = 0; ramp < 4; ramp++) {
        for (uint8_t level = 0xEE; level > 0; level -= 0x11) {
            if (level % 0x33)
                *colour++ =
                    (Rgb){ramp % 3 == 0 ? level : 0, ramp % 2 ? level : 0, ramp >= 2 ? level : 0};
        }
    }
    return palette;
}

VoxFile *vox_file_new(void)
{
    VoxFile *file = g_new(VoxFile, 1);
    file->models = g_array_new(false, false, sizeof(VoxModel));
    g_array_set_clear_func(file->models, model_clear);
    file->palette = default_palette();
    return file;
}

void vox_file_free(VoxFile *file)
{
    g_array_unref(file->models);
    g_free(file);
}

static VoxModel *model_at(const VoxFile *file, guint position)
{
    return &g_array_index(file->models, VoxModel, position);
}

VoxModel *vox_file_add_model(VoxFile *file, int side)
{
    const VoxModel model = {NULL, {side, side, side}, g_array_new(false, false, sizeof(Voxel))};
    g_array_append_val(file->models, model);
    return model_at(file, file->models->len - 1);
}

/* Reading */

typedef struct {
    VoxFile *file;
    GHashTable *names; /* of the nodes that a transform names, by id */
} Parser;

static char *read_name(Reader *chunk)
{
    char *name = NULL;
    for (uint32_t pairs = reader_u32le(chunk); pairs > 0 && !chunk->overrun; pairs--) {
        Reader key = reader_part(chunk, reader_u32le(chunk));
        const Reader value = reader_part(chunk, reader_u32le(chunk));
        if (!name && value.size > 0 && reader_take(&key, "_name"))
            name = g_utf8_make_valid((const char *)value.data, (gssize)value.size);
    }
    return name;
}

static void read_transform(Parser *parser, Reader *chunk)
{
    reader_u32le(chunk);
    char *name = read_name(chunk);
    g_hash_table_insert(parser->names, GUINT_TO_POINTER(reader_u32le(chunk)), name);
}

static void read_shape(Parser *parser, Reader *chunk)
{
    const char *name = g_hash_table_lookup(parser->names, GUINT_TO_POINTER(reader_u32le(chunk)));
    g_free(read_name(chunk));
    const uint32_t count = reader_u32le(chunk);
    const uint32_t position = reader_u32le(chunk);
    if (count > 0 && position < parser->file->models->len &&
        !model_at(parser->file, position)->name)
        model_at(parser->file, position)->name = g_strdup(name);
}

static bool read_size(VoxFile *file, Reader *chunk, GError **error)
{
    if (file->models->len == MODELS_MAX)
        return fail(error, _("there are more models than the limit of %d"), MODELS_MAX);
    VoxModel *model = vox_file_add_model(file, 0);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const uint32_t side = reader_u32le(chunk);
        model->size[axis] = (int)MIN(side, SIDE_MAX);
    }
    return true;
}

static bool read_voxels(VoxFile *file, Reader *chunk, GError **error)
{
    if (file->models->len == 0)
        return fail(error, _("this MagicaVoxel file is damaged: a model has no size"));
    const uint32_t count = reader_u32le(chunk);
    const uint8_t *voxels = reader_bytes(chunk, count * sizeof(Voxel));
    if (voxels)
        g_array_append_vals(model_at(file, file->models->len - 1)->voxels, voxels, count);
    return true;
}

static bool read_chunk(Parser *parser, Reader id, Reader *chunk, GError **error)
{
    if (reader_take(&id, "SIZE"))
        return read_size(parser->file, chunk, error);
    if (reader_take(&id, "XYZI"))
        return read_voxels(parser->file, chunk, error);
    if (reader_take(&id, "nTRN")) {
        read_transform(parser, chunk);
    } else if (reader_take(&id, "nSHP")) {
        read_shape(parser, chunk);
    } else if (reader_take(&id, "RGBA")) {
        const uint8_t *rgba = NULL;
        for (int index = 1; index < PALETTE_SIZE && (rgba = reader_bytes(chunk, 4)); index++)
            parser->file->palette.colours[index] = (Rgb){rgba[0], rgba[1], rgba[2]};
    }
    return true;
}

VoxFile *vox_read(GBytes *bytes, GError **error)
{
    Reader reader = reader_of(bytes);
    if (!reader_take(&reader, "VOX ") || !reader_bytes(&reader, 4) ||
        !reader_take(&reader, "MAIN")) {
        fail(error, _("this is not a MagicaVoxel file: it does not begin like one"));
        return NULL;
    }
    const size_t main_size = reader_u32le(&reader);
    const size_t children_size = reader_u32le(&reader);
    reader_bytes(&reader, main_size);
    bool is_whole = !reader.overrun && children_size <= reader_left(&reader);

    g_autoptr(VoxFile) file = vox_file_new();
    g_autoptr(GHashTable) names = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Reader children = reader_part(&reader, children_size ? children_size : reader_left(&reader));
    while (is_whole && reader_left(&children) > 0) {
        const Reader id = reader_part(&children, 4);
        const size_t size = reader_u32le(&children);
        reader_u32le(&children); /* any children of its own follow like other chunks */
        Reader chunk = reader_part(&children, size);
        if (!read_chunk(&(Parser){file, names}, id, &chunk, error))
            return NULL;
        is_whole = !chunk.overrun;
    }
    if (is_whole && file->models->len > 0)
        return g_steal_pointer(&file);
    fail(error, is_whole ? _("this MagicaVoxel file holds no model")
                         : _("this MagicaVoxel file is damaged: its data ends too soon"));
    return NULL;
}

/* Writing */

/* Takes the content. */
static void put_chunk(GByteArray *out, const char *id, GByteArray *content)
{
    put_bytes(out, id, 4);
    put_u32le(out, content->len);
    put_u32le(out, 0);
    put_bytes(out, content->data, content->len);
    g_byte_array_unref(content);
}

static void put_string(GByteArray *out, const char *text)
{
    put_u32le(out, (int64_t)strlen(text));
    put_bytes(out, text, strlen(text));
}

/* With one pair, or none if the value is NULL. */
static void put_dictionary(GByteArray *out, const char *key, const char *value)
{
    put_u32le(out, value != NULL);
    if (value) {
        put_string(out, key);
        put_string(out, value);
    }
}

static GByteArray *start_node(int64_t id, const char *name)
{
    GByteArray *node = g_byte_array_new();
    put_u32le(node, id);
    put_dictionary(node, "_name", name);
    return node;
}

/* Its child is the node with the next id. */
static void put_transform(GByteArray *out, int64_t id, const char *name, const char *place)
{
    GByteArray *node = start_node(id, name);
    put_u32le(node, id + 1);
    put_u32le(node, NO_NODE);
    put_u32le(node, id == 0 ? NO_NODE : 0); /* layer */
    put_u32le(node, 1);                     /* frames */
    put_dictionary(node, "_t", place);
    put_chunk(out, "nTRN", node);
}

static void put_model(GByteArray *out, const VoxModel *model)
{
    GByteArray *size = g_byte_array_new();
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        put_u32le(size, model->size[axis]);
    put_chunk(out, "SIZE", size);
    GByteArray *voxels = g_byte_array_new();
    put_u32le(voxels, model->voxels->len);
    put_bytes(voxels, model->voxels->data, model->voxels->len * sizeof(Voxel));
    put_chunk(out, "XYZI", voxels);
}

/* A transform, a group, and then a transform and a shape for each model. */
static void put_scene(GByteArray *out, const VoxFile *file)
{
    put_transform(out, 0, NULL, NULL);
    GByteArray *group = start_node(1, NULL);
    put_u32le(group, file->models->len);
    for (guint position = 0; position < file->models->len; position++)
        put_u32le(group, 2 + 2 * position);
    put_chunk(out, "nGRP", group);

    for (guint position = 0; position < file->models->len; position++) {
        const VoxModel *model = model_at(file, position);
        g_autofree char *place = g_strdup_printf(
            "%d %d %d", (int)position % MODELS_IN_A_ROW * 2 * model->size[AXIS_X],
            (int)position / MODELS_IN_A_ROW * 2 * model->size[AXIS_Y], model->size[AXIS_Z] / 2);
        put_transform(out, 2 + 2 * position, model->name, place);
        GByteArray *shape = start_node(3 + 2 * position, NULL);
        put_u32le(shape, 1);
        put_u32le(shape, position);
        put_dictionary(shape, NULL, NULL);
        put_chunk(out, "nSHP", shape);
    }
}

GBytes *vox_write(const VoxFile *file)
{
    g_autoptr(GByteArray) chunks = g_byte_array_new();
    for (guint position = 0; position < file->models->len; position++)
        put_model(chunks, model_at(file, position));
    put_scene(chunks, file);
    GByteArray *colours = g_byte_array_new();
    for (int index = 1; index <= PALETTE_SIZE; index++) {
        put_bytes(colours, &file->palette.colours[index % PALETTE_SIZE], sizeof(Rgb));
        put_u8(colours, UINT8_MAX);
    }
    put_chunk(chunks, "RGBA", colours);

    GByteArray *out = g_byte_array_new();
    put_bytes(out, "VOX ", 4);
    put_u32le(out, VERSION);
    put_bytes(out, "MAIN", 4);
    put_u32le(out, 0);
    put_u32le(out, chunks->len);
    put_bytes(out, chunks->data, chunks->len);
    return g_byte_array_free_to_bytes(out);
}
