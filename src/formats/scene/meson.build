formats_sources += files(
  'hotspots.c',
  'scene_export.c',
  'scene_import.c',
  'zx_location.c',
)
