# The Atari ST's programs, run in Hatari.
st_support = static_library('st_support', 'hatari.c', 'stage.c', dependencies: test_dependencies)

foreach name : ['test_st_programs', 'test_st_routines', 'test_st_source']
  test(
    name,
    executable(name, name + '.c', link_with: st_support, dependencies: test_dependencies),
    suite: 'emulator',
    kwargs: test_options,
  )
endforeach
