/* Palettes that are only bytes of red, green and blue: 8 bits of each, or VGA's 6. */
#include <glib/gi18n.h>

#include "engine/gfx/vga_palette.h"
#include "formats/listing.h"
#include "formats/palette/palette_formats.h"

/* Photoshop may add the number of colours and a transparent index. */
enum { ACT_TRAILER_SIZE = 4 };

static bool is_text(Reader file)
{
    bool has_lines = false;
    reader_take(&file, "\xEF\xBB\xBF");
    while (reader_left(&file) > 0) {
        const char byte = (char)reader_u8(&file);
        if (!g_ascii_isprint(byte) && !g_ascii_isspace(byte))
            return false;
        has_lines |= byte == '\n';
    }
    return has_lines;
}

static bool decode(const Import *import, Picture *picture, GError **error)
{
    Reader file = reader_of(import->bytes);
    const bool has_trailer = file.size == sizeof(Palette) + ACT_TRAILER_SIZE;
    if (file.size != sizeof(Palette) && is_text(file))
        return fail(
            error,
            _("this is text, but no GIMP or JASC palette; for hex lines, end its name in .hex"));
    if (!has_trailer && (file.size == 0 || file.size > sizeof(Palette) || file.size % sizeof(Rgb)))
        return fail(
            error,
            _("a raw palette has 3 bytes for each of up to 256 colours, and this has %zu bytes"),
            file.size);
    Reader colours = reader_part(&file, MIN(file.size, sizeof(Palette)));
    const size_t declared = reader_u16be(&file);
    picture_read_colours(picture, &colours, declared ? (int)declared : PALETTE_SIZE);

    const Palette levels = picture->palette;
    const bool is_vga =
        import->format != &act_format && !has_trailer &&
        vga_palette_read((const uint8_t *)&levels, sizeof levels, &picture->palette);
    if (import->format == &vga_palette_format && !is_vga)
        return fail(error, _("a VGA palette has no byte above 63, and this has"));
    picture->machine = is_vga ? TARGET_VGA : TARGET_FREE;
    if (is_vga && import->format == &raw_palette_format)
        picture_note(
            picture,
            _("no byte is above 63, so it was read as VGA’s 6 bits; the format “act” reads 8"));
    return true;
}

static bool write_vga(Export *export, GError **error)
{
    enum { LINE_SIZE = 4 * sizeof(Rgb) };
    int count = 0;
    Palette palette = export_colours(export, &count);
    memset(palette.colours + count, 0, (size_t)(PALETTE_SIZE - count) * sizeof(Rgb));
    const Palette shown = target_snap_palette(TARGET_VGA, &palette);
    if (memcmp(&shown, &palette, sizeof palette) != 0)
        export_note(export, _("the colours were brought to VGA’s six bits a channel"));

    uint8_t levels[VGA_PALETTE_SIZE];
    vga_palette_write(&palette, levels);
    Listing *listing = listing_new(export);
    listing_block(listing, "palette");
    for (size_t at = 0; at < sizeof levels; at += LINE_SIZE)
        listing_bytes(listing, levels + at, LINE_SIZE);
    export_put(export, listing_finish(listing));
    return true;
}

const Format act_format = {
    .id = "act",
    .name = N_("Photoshop colour table"),
    .endings = ENDINGS(".act"),
    .decode = decode,
    .read = import_picture,
    .import_options = palette_options,
};

const Format raw_palette_format = {
    .id = "pal",
    .name = N_("Raw palette"),
    .endings = ENDINGS(".pal"),
    .decode = decode,
    .read = import_picture,
    .import_options = palette_options,
    .kinds = PALETTE_KINDS,
    .write = write_vga,
};

const Format vga_palette_format = {
    .id = "vga-palette",
    .name = N_("VGA palette"),
    .endings = listing_endings,
    .needs_id = true,
    .decode = decode,
    .read = import_picture,
    .import_options = palette_options,
    .kinds = PALETTE_KINDS,
    .write = write_vga,
};
