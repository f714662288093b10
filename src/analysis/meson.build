analysis_sources = files('check.c', 'room/limits.c', 'room/playable.c', 'sprite/sprite_checks.c')
subdir('animation')
subdir('autoplay')
subdir('scene')
subdir('script')

analysis = declare_dependency(
  link_with: static_library('analysis', analysis_sources, dependencies: formats),
  dependencies: formats,
)
