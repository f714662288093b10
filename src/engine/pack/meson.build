engine_sources += files('block.c', 'lzw.c', 'pack_error.c', 'rle.c', 'rooms_file.c')
