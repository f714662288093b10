src = include_directories('.')

subdir('engine')
subdir('player')
subdir('project')
subdir('compile')
subdir('formats')
subdir('analysis')
subdir('cli')
subdir('editor')

custom_target(
  'layers',
  output: 'layers.checked',
  command: [find_program('../build-aux/check-layers'), meson.current_source_dir()],
  capture: true,
  build_by_default: true,
  build_always_stale: true,
)
