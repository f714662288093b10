formats_sources = files('export.c', 'format.c', 'import.c', 'option.c')
formats_uses = [compile_layer, libpng]
subdir('picture')
subdir('room')

formats = declare_dependency(
  link_with: static_library('formats', formats_sources, dependencies: formats_uses),
  dependencies: compile_layer,
)
