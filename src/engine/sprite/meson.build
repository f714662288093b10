engine_sources += files(
  'attributes.c',
  'blit.c',
  'sprite.c',
)
