unit_tests += files(
  'test_files.c',
  'test_history.c',
  'test_merge.c',
  'test_project_file.c',
  'test_random_edits.c',
  'test_room_checks.c',
  'test_room_edits.c',
  'test_room_text.c',
  'test_versions.c',
)
