# Packagers need not have the emulator or the assembler; ./dev test installs both.
z80ex = cc.find_library('z80ex', has_headers: 'z80ex/z80ex.h', required: false)
if not z80ex.found() or not find_program('pasmo', required: false).found()
  subdir_done()
endif

zx_uses = [test_dependencies, z80ex]
zx_support = static_library('zx_support', 'machine.c', 'rig.c', 'sample.c', dependencies: zx_uses)
foreach name : ['test_zx_draw', 'test_zx_scene', 'test_zx_tape', 'test_zx_way']
  program = executable(name, name + '.c', dependencies: zx_uses, link_with: zx_support)
  test(name, program, suite: 'emulator', kwargs: test_options)
endforeach
