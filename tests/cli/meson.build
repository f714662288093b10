cli_tests = [
  'test_gravtool_animations',
  'test_gravtool_merge',
  'test_gravtool_rooms',
  'test_gravtool_scenes',
  'test_gravtool_solve',
]
foreach name : cli_tests
  test(name, executable(name, name + '.c', dependencies: test_dependencies), suite: 'cli', kwargs: test_options)
endforeach
