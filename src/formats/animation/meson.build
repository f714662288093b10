formats_sources += files(
  'anim_table.c',
  'animation_import.c',
  'film.c',
)
