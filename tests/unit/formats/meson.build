unit_tests += files('test_reduce.c')
