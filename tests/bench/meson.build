cairo = dependency('cairo', include_type: 'system', required: false, disabler: true)
allegro = dependency('allegro', include_type: 'system', required: false, disabler: true)
osmesa = dependency('osmesa', include_type: 'system', required: false, disabler: true)

empty_window = executable('empty_window', 'empty_window.c', dependencies: adwaita, build_by_default: false)

executable(
  'bench',
  files(
    'autoplay.c',
    'bench.c',
    'conversions.c',
    'idle.c',
    'large_project.c',
    'large_window.c',
    'launch.c',
    'pointer.c',
    'project_files.c',
    'room_allegro.c',
    'room_cairo.c',
    'room_frames.c',
    'room_llvmpipe.c',
    'scenes.c',
    'simulation.c',
    'sounds.c',
    'sprite_blits.c',
    'sprite_drawing.c',
  ),
  dependencies: [test_dependencies, gui_support, allegro, cairo, osmesa],
  c_args: [
    '-DEMPTY_WINDOW="@0@"'.format(empty_window.full_path()),
    '-DGRAVEDIT="@0@"'.format(gravedit.full_path()),
    '-DGRAVTOOL="@0@"'.format(gravtool.full_path()),
  ],
  link_depends: [empty_window, gravedit, gravtool],
  build_by_default: false,
)
