engine_sources += files(
  'art_file.c',
  'block.c',
  'lzw.c',
  'pack_error.c',
  'rle.c',
  'rooms_file.c', 'wire.c',
  'scores_file.c',
)
