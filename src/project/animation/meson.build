project_sources += files(
  'animation_asset.c',
  'animation_json.c',
  'bands.c',
  'mend.c',
  'reel.c',
  'sequence.c',
  'steps.c',
)
