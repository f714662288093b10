/* The formats that hold palettes. Each decodes to a picture without frames. */
#pragma once

#include "formats/export.h"
#include "formats/sprite/sprite_import.h"

#define PALETTE_KINDS (KIND_BIT(ASSET_PALETTE) | KIND_BIT(ASSET_SPRITE) | KIND_BIT(ASSET_SCENE))

extern const Format gpl_format;
extern const Format jasc_format;
extern const Format hex_format;
extern const Format riff_palette_format;
extern const Format act_format;
extern const Format raw_palette_format;
extern const Format vga_palette_format;

/* The colours of the export's palette, sprite or scene, as their machine shows them. */
Palette export_colours(const Export *export, int *count);

typedef struct {
    Picture *picture;
    int place;    /* of the line among those that are not blank, from 0 */
    int promised; /* the number of colours, if a line has given it */
} PaletteText;

/* It is not given blank lines. */
typedef bool PaletteLineReader(const char *line, PaletteText *text, GError **error);

/* An error names the line. A file without colours is one. */
bool palette_read_lines(GBytes *bytes, PaletteLineReader *read, Picture *picture, GError **error);

/* Adds the colour, or fails if there are too many. */
bool palette_add(Picture *picture, Rgb colour, GError **error);

/* The same for a line that begins with three numbers from 0 to 255. */
bool palette_add_decimal(Picture *picture, const char *line, GError **error);

/* Whether the text begins with that word, after any byte order mark and space. */
bool palette_text_begins(GBytes *bytes, const char *word);
