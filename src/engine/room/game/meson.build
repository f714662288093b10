engine_sources += files('ball.c', 'cells.c', 'game.c', 'obstacles.c')
