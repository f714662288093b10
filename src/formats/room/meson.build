formats_sources += files('room_text.c', 'rooms_dat.c')
