project_sources += files('encoder.c', 'mastering.c', 'recording.c', 'sound_asset.c')
