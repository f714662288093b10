engine_sources += files(
  'attributes.c',
)
