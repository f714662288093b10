editor_sources += files(
  'import_dialog.c',
  'importing.c',
  'links.c',
  'sheet_view.c',
)
