engine_sources += files(
  'ball.c',
  'bonuses.c',
  'cells.c',
  'game.c',
  'hits.c',
  'hud.c',
  'obstacles.c',
  'play.c',
  'pull_draw.c',
  'restless.c',
)
