formats_sources += files(
  'gpl.c',
  'hex.c',
  'jasc.c',
  'palette_formats.c',
  'raw_palette.c',
  'riff.c',
)
