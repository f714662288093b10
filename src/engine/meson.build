engine_sources = files('room/room.c', 'room/rules.c')
subdir('anim')
subdir('gfx')
subdir('pack')
subdir('room/game')
subdir('room/view')
subdir('scene')
subdir('sound')
subdir('sprite')

engine = declare_dependency(
  link_with: static_library('engine', engine_sources, include_directories: src, dependencies: libm),
  include_directories: src,
  dependencies: libm,
)
