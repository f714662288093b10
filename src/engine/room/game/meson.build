engine_sources += files('ball.c', 'cells.c', 'game.c', 'hud.c', 'obstacles.c', 'play.c', 'pull_draw.c')
