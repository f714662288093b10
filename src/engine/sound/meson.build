engine_sources += files('sampler.c', 'sound.c')
engine_sources += files('mixer.c', 'tune.c')
