analysis_sources += files('showing.c', 'spectrum.c', 'walking.c')
