unit_tests += files(
  'test_ball.c',
  'test_block.c',
  'test_bonuses.c',
  'test_bricks.c',
  'test_game.c',
  'test_play.c',
  'test_rooms_file.c',
)

test(
  'test_player',
  executable('test_player', 'test_player.c', dependencies: [test_dependencies, player]),
  suite: 'unit',
  kwargs: test_options,
)
test(
  'test_gravplay',
  executable('test_gravplay', 'test_gravplay.c', dependencies: test_dependencies),
  args: gravplay,
  suite: 'unit',
  kwargs: test_options,
)
