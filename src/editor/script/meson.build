editor_sources += files(
  'completer.c',
  'script_actions.c',
  'script_page.c',
  'script_playing.c',
  'script_view.c',
  'story_view.c',
  'watch_grid.c',
)
