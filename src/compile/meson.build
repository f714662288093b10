compile_sources = files('cost.c')
subdir('m68k')
subdir('script')
subdir('z80')

compile_layer = declare_dependency(
  link_with: static_library('compile', compile_sources, dependencies: project_layer),
  dependencies: project_layer,
)
