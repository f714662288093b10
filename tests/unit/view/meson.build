unit_tests += files(
  'test_camera.c',
  'test_font.c',
  'test_pick.c',
  'test_raster.c',
  'test_room_draw.c',
  'test_room_order.c',
  'test_room_palette.c',
  'test_surface.c',
)
