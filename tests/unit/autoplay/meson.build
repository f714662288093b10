unit_tests += files(
  'test_generator.c',
  'test_replay.c',
  'test_search.c',
  'test_survey.c',
  'test_tower.c',
)
