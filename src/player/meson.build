# Part of the C library on GNU systems.
libintl = dependency('intl')

player = declare_dependency(
  link_with: static_library(
    'player',
    files('controls.c', 'loop.c', 'screen.c', 'tour.c'),
    dependencies: [engine, libintl, sdl],
  ),
  dependencies: [engine, libintl, sdl],
)

gravplay = executable('gravplay', 'main.c', dependencies: player, install: true)
