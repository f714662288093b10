#include "formats/room/game_bank.h"

#include "engine/pack/art_file.h"
#include "formats/bytes.h"
#include "formats/room/room_formats.h"
#include "project/files.h"
#include "project/room/game_sprites.h"

/* Returns what the art borrows, or NULL if there is no such bank. */
static uint8_t *read_bank_beside(const char *rooms_path, Art *art)
{
    g_autofree char *path = path_with_ending(rooms_path, ART_FILE_ENDING);
    g_autoptr(GBytes) bytes = file_read(path, NULL);
    if (!bytes)
        return NULL;
    g_autofree uint8_t *content = g_malloc(ART_CONTENT_MAX);
    const bool is_bank = art_file_read(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), art,
                                       content, &(PackError){0});
    return is_bank ? g_steal_pointer(&content) : NULL;
}

static int count_replaced(const Art *art, ArtSheet sheet)
{
    int count = sheet_sprite_count(sheet);
    while (count > 0 && art->sprites[sheet][count - 1].width == 0)
        count--;
    return count;
}

void game_bank_adopt(Import *import)
{
    if (project_has_game_sprites(import->project))
        return;
    Art art = {0};
    g_autofree uint8_t *content = read_bank_beside(import->path, &art);
    for (ArtSheet sheet = SHEET_BALL; content && sheet <= SHEET_SKY; sheet++) {
        if (count_replaced(&art, sheet) > 0)
            project_add_game_sprite(import->project, sheet, &art, count_replaced(&art, sheet));
    }
}

static void put_sheet(GByteArray *out, const Art *art, ArtSheet sheet, bool compress)
{
    const Bitmap built_in = {1, 1, &(uint8_t){BITMAP_TRANSPARENT}};
    g_autoptr(GByteArray) content = g_byte_array_new();
    for (int place = 0; place < MAX(count_replaced(art, sheet), 1); place++) {
        const Bitmap *own = &art->sprites[sheet][place];
        const Bitmap *sprite = own->width > 0 ? own : &built_in;
        put_u16le(content, sprite->width);
        put_u16le(content, sprite->height);
        put_bytes(content, sprite->pixels, (size_t)sprite->width * (size_t)sprite->height);
    }
    put_block(out, content, compress);
}

bool game_bank_export(Export *export, GError **error)
{
    g_autofree uint8_t *earlier = read_bank_beside(export->path, &(Art){0});
    if (!earlier && !project_has_game_sprites(export->project))
        return true;

    g_autoptr(GameArt) art = game_art_new(export->project);
    if (art->error) {
        g_propagate_error(error, g_steal_pointer(&art->error));
        return false;
    }
    GByteArray *out = g_byte_array_new();
    for (ArtSheet sheet = SHEET_BALL; sheet <= SHEET_SKY; sheet++)
        put_sheet(out, &art->art, sheet, option_flag(&option_compress, export->settings));
    export_put_beside(export, ART_FILE_ENDING, g_byte_array_free_to_bytes(out));
    return true;
}
