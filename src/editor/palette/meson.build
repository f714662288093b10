editor_sources += files(
  'colour_mixer.c',
  'new_palette.c',
  'palette_grid.c',
  'palette_page.c',
)
