engine_sources += files('sampler.c', 'sound.c')
