unit_tests += files(
  'test_budget.c',
  'test_scene_checks.c',
  'test_scene_edits.c',
  'test_visit.c',
  'test_way.c',
)
