compile_sources += files()
