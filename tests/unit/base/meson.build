unit_tests += files('test_room.c')
