cairo = dependency('cairo', include_type: 'system', required: false, disabler: true)
allegro = dependency('allegro', include_type: 'system', required: false, disabler: true)

executable(
  'bench',
  files(
    'autoplay.c',
    'bench.c',
    'conversions.c',
    'room_frames.c',
    'scenes.c',
    'simulation.c',
    'sounds.c',
    'sprite_blits.c',
    'sprite_drawing.c',
  ),
  dependencies: [test_dependencies, allegro, cairo, sdl],
  c_args: '-DGRAVTOOL="@0@"'.format(gravtool.full_path()),
  link_depends: gravtool,
  build_by_default: false,
)
