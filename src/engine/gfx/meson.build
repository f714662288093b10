engine_sources += files('font.c', 'glyphs.c', 'kamenicky.c', 'quad.c', 'raster.c', 'surface.c')
