gui_uses = [
  editor,
  test_support,
  dependency('gtk4-x11', include_type: 'system'),
  dependency('x11', include_type: 'system'),
  xtst,
]
gui_sources = files('gui.c', 'gui_find.c', 'gui_input.c', 'room_gui.c')
gui_support = declare_dependency(
  link_with: static_library('gui', gui_sources, dependencies: gui_uses),
  include_directories: '.',
  dependencies: gui_uses,
)

# gui.c says why leaks are looked for in another way.
gui_options = test_options + {'env': test_env + {'ASAN_OPTIONS': 'exitcode=99:detect_leaks=0'}}
gui_tests = [
  'test_animating',
  'test_importing',
  'test_autoplayer',
  'test_keyboards',
  'test_palettes',
  'test_recovery',
  'test_room_building',
  'test_room_playing',
  'test_scene_editing',
  'test_scripting',
  'test_shell',
  'test_sounds',
  'test_sprite_editing',
]
foreach name : gui_tests
  program = executable(name, name + '.c', dependencies: gui_support)
  test(name, program, suite: 'gui', priority: 1, kwargs: gui_options)
endforeach

executable('screenshots', 'screenshots.c', dependencies: gui_support, build_by_default: false)
