project_sources += files(
  'clip.c',
  'easel.c',
  'floating.c',
  'flood.c',
  'pen.c',
  'plane.c',
  'plane_json.c',
  'reduce.c',
  'reshape.c',
)
