unit_tests += files(
  'test_animator.c',
  'test_steps.c',
)
