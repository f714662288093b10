unit_tests += files(
  'test_bytecode.c',
  'test_ids.c',
  'test_language.c',
  'test_random_programs.c',
  'test_story.c',
)
