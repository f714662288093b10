#include "engine/pack/art_file.h"

#include "engine/pack/block.h"

Bitmap art_file_next_sprite(Reader *content)
{
    const uint16_t width = reader_u16le(content);
    const uint16_t height = reader_u16le(content);
    return (Bitmap){width, height, reader_bytes(content, (size_t)width * height)};
}

static bool refuse(PackError *error, size_t offset)
{
    error->fault = PACK_NOT_GAME_SPRITES;
    error->offset = offset;
    return false;
}

static bool read_sheet(Reader *file, Writer *space, Art *art, ArtSheet sheet, PackError *error)
{
    Block block;
    if (!block_read(file, &block, error))
        return false;
    uint8_t *content = writer_space(space, block.size);
    if (!content)
        return refuse(error, block.offset);
    if (!block_unpack(&block, content, error))
        return false;

    Reader sprites = reader_make(content, block.size);
    for (int place = 0; reader_left(&sprites) > 0; place++) {
        const Bitmap sprite = art_file_next_sprite(&sprites);
        if (!sprite.pixels || !art_has_place(sheet, place, sprite.width, sprite.height))
            return refuse(error, block.offset);
        art_replace(art, sheet, place, sprite);
    }
    return true;
}

bool art_file_read(const uint8_t *data, size_t size, Art *art, uint8_t *content, PackError *error)
{
    Reader file = reader_make(data, size);
    Writer space = writer_make(content, ART_CONTENT_MAX);
    Art found = {0};
    for (ArtSheet sheet = SHEET_BALL; sheet <= SHEET_SKY; sheet++) {
        error->block = (int)sheet + 1;
        if (!read_sheet(&file, &space, &found, sheet, error))
            return false;
    }
    if (reader_left(&file) > 0)
        return refuse(error, file.offset);
    *art = found;
    return true;
}
