unit_tests += files(
  'test_animator.c',
)
