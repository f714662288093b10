editor_sources += files(
  'autoplay_actions.c',
  'autoplayer.c',
  'badge.c',
  'difficulty_chart.c',
  'generator_dialog.c',
  'gif_saving.c',
  'heat_map.c',
  'replay_bar.c',
  'verdict_button.c',
)
