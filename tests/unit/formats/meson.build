unit_tests += files(
  'test_damage.c',
  'test_pictures.c',
  'test_reduce.c',
  'test_samples.c',
  'test_sprite_data.c',
)
