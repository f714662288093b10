formats_sources += files('cast.c', 'method.c', 'production.c', 'sequence.c', 'source.c', 'tap.c')
