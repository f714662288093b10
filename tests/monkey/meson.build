monkey = executable('test_monkey', 'test_monkey.c', 'antics.c', dependencies: gui_support)
test('test_monkey', monkey, suite: 'gui', priority: 1, kwargs: gui_options)
