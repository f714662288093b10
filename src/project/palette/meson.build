project_sources += files(
  'nearest.c',
  'palette_asset.c',
  'target.c',
)
