engine_sources += files('bytecode.c', 'instruction.c', 'thread.c', 'verify.c')
