engine_sources += files('art.c', 'big_font.c', 'bonus_art.c', 'icon_art.c', 'sky_art.c')
