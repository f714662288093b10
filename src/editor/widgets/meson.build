editor_sources += files(
  'commands.c',
  'dialogs.c',
  'option_rows.c',
  'paint.c',
  'pointer.c',
  'rows.c',
  'speaker.c',
  'swatches.c',
  'thumbnail.c',
)
