engine_sources += files(
  'ball_draw.c',
  'brick_facets.c',
  'brick_looks.c',
  'camera.c',
  'canvas.c',
  'pick.c',
  'room_draw.c',
  'room_palette.c',
  'sky.c',
  'stage.c',
  'stars.c',
  'wall_facets.c',
)
