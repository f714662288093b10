test_env = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'SDL_AUDIODRIVER': 'dummy',
  'LC_ALL': 'C.UTF-8',
  'GRAVEDIT': gravedit.full_path(),
  'GRAVTOOL': gravtool.full_path(),
  'GRAVPLAY': gravplay.full_path(),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1:exitcode=99',
  'ASAN_OPTIONS': 'exitcode=99',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(meson.current_source_dir() / 'leaks.supp'),
}
test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 300, 'depends': [gravedit, gravtool, gravplay]}

subdir('support')
test_dependencies = [analysis, test_support]

# Packagers need not have what only the window's tests use; ./dev test installs it.
xtst = dependency('xtst', required: false, include_type: 'system')

subdir('unit')
subdir('cli')
subdir('fuzz')
subdir('emulator')
if xtst.found()
  subdir('gui')
  subdir('monkey')
  subdir('bench')
endif
