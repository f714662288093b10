analysis_sources += files('routines.c', 'stage.c', 'table.c')
