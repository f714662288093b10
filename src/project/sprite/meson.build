project_sources += files(
  'clash.c',
  'convert.c',
  'convert_zx.c',
  'flatten.c',
  'frames.c',
  'layers.c',
  'mask.c',
  'sheet.c',
  'sprite_asset.c',
  'sprite_json.c',
  'views.c',
)
