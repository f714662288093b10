project_sources += files(
  'flatten.c',
  'mask.c',
  'sprite_asset.c',
  'sprite_json.c',
)
