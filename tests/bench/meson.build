cairo = dependency('cairo', include_type: 'system', required: false, disabler: true)

executable(
  'bench',
  files('bench.c', 'room_frames.c', 'simulation.c'),
  dependencies: [test_dependencies, cairo],
  build_by_default: false,
)
