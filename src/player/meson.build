# Part of the C library on GNU systems.
libintl = dependency('intl')

player = declare_dependency(
  link_with: static_library(
    'player',
    files(
      'adventure.c',
      'arcade.c',
      'controls.c',
      'files.c',
      'loop.c',
      'menu.c',
      'pages.c',
      'rooms.c',
      'screen.c',
      'shelf.c',
      'tour.c',
      'words.c',
    ),
    dependencies: [engine, libintl, sdl],
  ),
  dependencies: [engine, libintl, sdl],
)

gravplay = executable('gravplay', 'main.c', dependencies: player, install: true)
