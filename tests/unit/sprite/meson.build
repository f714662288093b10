unit_tests += files(
  'test_blit.c',
  'test_easel.c',
  'test_sprite_colours.c',
  'test_sprite_edits.c',
  'test_sprite_json.c',
)
