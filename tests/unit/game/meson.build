unit_tests += files('test_ball.c', 'test_block.c', 'test_game.c', 'test_rooms_file.c')
