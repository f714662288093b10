formats_sources = files('export.c', 'format.c', 'import.c', 'listing.c', 'option.c')
formats_uses = [compile_layer, giflib, libpng, sndfile, zlib]
subdir('animation')
subdir('palette')
subdir('picture')
subdir('room')
subdir('scene')
subdir('sound')
subdir('script')
subdir('sprite')
subdir('st_code')
subdir('zx_code')

formats = declare_dependency(
  link_with: static_library('formats', formats_sources, dependencies: formats_uses),
  dependencies: compile_layer,
)
