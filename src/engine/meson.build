engine_sources = files('room/room.c', 'room/rules.c')
subdir('adventure')
subdir('anim')
subdir('gfx')
subdir('pack')
subdir('room/art')
subdir('room/game')
subdir('room/view')
subdir('scene')
subdir('script')
subdir('sound')
subdir('sprite')

engine_library = static_library(
  'gravengine',
  engine_sources,
  include_directories: src,
  dependencies: libm,
  install: true,
)
engine = declare_dependency(link_with: engine_library, include_directories: src, dependencies: libm)

headers = run_command('sh', '-c', 'cd "$0" && find . -name "*.h"', meson.current_source_dir(), check: true)
install_headers(headers.stdout().split(), subdir: 'gravengine/engine', preserve_path: true)
import('pkgconfig').generate(
  engine_library,
  description: 'The runtime of Gravedit’s games',
  subdirs: 'gravengine',
)
