formats_sources += files(
  'colours.c',
  'cutter.c',
  'fitting.c',
  'link.c',
  'palette_import.c',
  'raw.c',
  'sprite_export.c',
  'sprite_import.c',
)
