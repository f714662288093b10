project_sources += files(
  'clash.c',
  'convert.c',
  'convert_zx.c',
  'flatten.c',
  'mask.c',
  'sprite_asset.c',
  'sprite_json.c',
)
