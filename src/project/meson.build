project_sources = files(
  'asset.c',
  'error.c',
  'export_asset.c',
  'files.c',
  'history.c',
  'json/cursor.c',
  'json/fields.c',
  'merge.c',
  'project.c',
  'project_file.c',
  'references.c',
  'rendering.c',
  'settings.c',
  'templates.c',
  'text.c',
)
subdir('animation')
subdir('palette')
subdir('pixel')
subdir('room')
subdir('scene')
subdir('script')
subdir('sound')
subdir('sprite')

project_uses = [engine, gio, imagequant, json_c, samplerate]
project_layer = declare_dependency(
  link_with: static_library(
    'project',
    project_sources,
    examples,
    # At -O2, GCC leaves loops over planes of unknown size unvectorised.
    c_args: cc.get_supported_arguments('-ftree-vectorize'),
    dependencies: project_uses,
  ),
  dependencies: project_uses,
)
