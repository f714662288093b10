unit_tests += files('test_block.c', 'test_rooms_file.c')
