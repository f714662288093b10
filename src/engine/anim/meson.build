engine_sources += files(
  'animation.c',
  'animator.c',
)
