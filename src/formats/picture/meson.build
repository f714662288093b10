formats_sources += files('png_write.c')
