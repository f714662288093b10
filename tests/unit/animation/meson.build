unit_tests += files(
  'test_animation_checks.c',
  'test_animator.c',
  'test_steps.c',
)
