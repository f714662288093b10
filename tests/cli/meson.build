cli_tests = [
  'test_gravtool_merge',
  'test_gravtool_rooms',
]
foreach name : cli_tests
  test(name, executable(name, name + '.c', dependencies: test_dependencies), suite: 'cli', kwargs: test_options)
endforeach
