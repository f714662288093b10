unit_tests += files('test_adpcm.c', 'test_sampler.c', 'test_sound_asset.c')
