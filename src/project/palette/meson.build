project_sources += files('palette_asset.c', 'target.c')
