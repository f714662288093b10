engine_sources += files('kamenicky.c')
