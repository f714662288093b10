cli_tests = [
  'test_gravtool_abroad',
  'test_gravtool_animations',
  'test_gravtool_limits',
  'test_gravtool_merge',
  'test_gravtool_rooms',
  'test_gravtool_run',
  'test_gravtool_scenes',
  'test_gravtool_solve',
  'test_gravtool_sounds',
]
foreach name : cli_tests
  test(name, executable(name, name + '.c', dependencies: test_dependencies), suite: 'cli', kwargs: test_options)
endforeach

sanitizers = get_option('b_sanitize') == 'none' ? [] : ['-fsanitize=' + get_option('b_sanitize')]
test(
  'installed',
  find_program('installed'),
  args: [meson.project_source_root(), meson.project_build_root(), get_option('prefix'), sanitizers],
  suite: 'cli',
  kwargs: test_options,
)

test(
  'translations',
  find_program('translations'),
  args: meson.project_source_root(),
  suite: 'cli',
  kwargs: test_options,
)
