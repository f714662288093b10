project_sources += files(
  'nearest.c',
  'palette_asset.c',
  'palette_edit.c',
  'target.c',
)
