project_sources += files(
  'animation_asset.c',
  'animation_json.c',
  'bands.c',
  'mend.c',
  'onion.c',
  'reel.c',
  'sequence.c',
  'steps.c',
)
