editor_sources += files(
  'import_dialog.c',
  'importing.c',
  'links.c',
  'outcome.c',
  'sheet_view.c',
)
