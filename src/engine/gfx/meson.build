engine_sources += files(
  'bitmap.c',
  'font.c',
  'glyph_sheet.c',
  'glyphs.c',
  'kamenicky.c',
  'quad.c',
  'raster.c',
  'surface.c', 'vga_palette.c',
  'surface_rgb.c',
)
