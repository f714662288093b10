project_sources = files(
  'asset.c',
  'error.c',
  'export_asset.c',
  'files.c',
  'history.c',
  'json/cursor.c',
  'json/fields.c',
  'pixel/reduce.c',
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
subdir('sprite')

project_uses = [engine, gio, imagequant, json_c]
project_layer = declare_dependency(
  link_with: static_library('project', project_sources, examples, dependencies: project_uses),
  dependencies: project_uses,
)
