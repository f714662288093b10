project_sources += files(
  'flood.c',
  'plane.c',
  'plane_json.c',
)
