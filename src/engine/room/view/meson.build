engine_sources += files(
  'ball_draw.c',
  'brick_facets.c',
  'camera.c',
  'canvas.c',
  'pick.c',
  'room_draw.c',
  'room_palette.c',
  'stage.c',
  'stars.c',
  'wall_facets.c',
)
