formats_sources += files(
  'raw_sound.c',
  'sound_formats.c',
  'voc.c',
  'voc_read.c',
  'wav.c',
)
