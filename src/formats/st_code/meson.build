formats_sources += files('code.c', 'machine.c', 'prg.c', 'sheet.c', 'st_reel.c')
