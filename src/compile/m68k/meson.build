compile_sources += files(
  'assembler.c',
  'instructions.c',
  'operands.c',
  'source.c',
  'st_bank.c',
  'st_program.c',
  'st_routines.c',
)
compile_sources += gnome.compile_resources(
  'm68k',
  'asm/m68k.gresource.xml',
  source_dir: 'asm',
  c_name: 'm68k',
)
