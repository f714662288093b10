fuzz_targets = static_library('fuzz_targets', 'adventures.c', 'targets.c', 'usage.c', dependencies: analysis)
fuzz_options = {'link_with': fuzz_targets, 'dependencies': test_dependencies}

test('test_findings', executable('test_findings', 'test_findings.c', kwargs: fuzz_options), suite: 'unit', kwargs: test_options)

# ./dev fuzz builds these two, with clang.
executable('sow', 'sow.c', build_by_default: false, kwargs: fuzz_options)
executable('fuzz', 'fuzz.c', build_by_default: false, link_args: '-fsanitize=fuzzer', kwargs: fuzz_options)
