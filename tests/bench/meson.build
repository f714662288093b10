cairo = dependency('cairo', include_type: 'system', required: false, disabler: true)

executable(
  'bench',
  files('bench.c', 'conversions.c', 'room_frames.c', 'simulation.c'),
  dependencies: [test_dependencies, cairo],
  c_args: '-DGRAVTOOL="@0@"'.format(gravtool.full_path()),
  link_depends: gravtool,
  build_by_default: false,
)
