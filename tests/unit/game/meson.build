unit_tests += files(
  'test_ball.c',
  'test_block.c',
  'test_bonuses.c',
  'test_bricks.c',
  'test_game.c',
  'test_play.c',
  'test_rooms_file.c',
  'test_rules.c',
  'test_scores_file.c',
  'test_sound.c',
)

foreach name : ['test_game_bank', 'test_player']
  test(
    name,
    executable(name, name + '.c', dependencies: [test_dependencies, player]),
    suite: 'unit',
    kwargs: test_options,
  )
endforeach
test(
  'test_gravplay',
  executable('test_gravplay', 'test_gravplay.c', dependencies: test_dependencies),
  args: gravplay,
  suite: 'unit',
  kwargs: test_options,
)
