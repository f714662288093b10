# Each folder adds its files to this list. A file is a program, named after the unit that it tests.
unit_tests = []
subdir('animation')
subdir('autoplay')
subdir('base')
subdir('formats')
subdir('game')
subdir('project')
subdir('scene')
subdir('script')
subdir('sound')
subdir('sprite')
subdir('view')

fs = import('fs')
foreach source : unit_tests
  name = fs.stem(source)
  test(name, executable(name, source, dependencies: test_dependencies), suite: 'unit', kwargs: test_options)
endforeach
