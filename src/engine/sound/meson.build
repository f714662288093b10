engine_sources += files('mixer.c', 'sampler.c', 'sound.c', 'tune.c')
