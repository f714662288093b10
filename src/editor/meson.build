editor_sources = []
subdir('canvas')
subdir('import')
subdir('palette')
subdir('animation')
subdir('room')
subdir('scene')
subdir('script')
subdir('shell')
subdir('sound')
subdir('sprite')
subdir('widgets')

editor_uses = [analysis, adwaita, sdl, sourceview]
editor = declare_dependency(
  link_with: static_library(
    'editor',
    editor_sources,
    ui_resources,
    c_args: '-DUI_PATH="/org/gravitoid/Gravedit/"',
    dependencies: editor_uses,
  ),
  dependencies: editor_uses,
)

gravedit = executable('gravedit', 'main.c', dependencies: editor, install: true)

# So that the editor keeps its preferences when it is run from here.
custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: ['glib-compile-schemas', '--strict', '--targetdir=@OUTDIR@', meson.project_source_root() / 'data'],
  build_by_default: true,
)
