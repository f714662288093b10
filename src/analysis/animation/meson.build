analysis_sources += files('stage.c', 'table.c')
