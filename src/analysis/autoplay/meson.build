analysis_sources += files(
  'generator.c',
  'novice.c',
  'outlook.c',
  'replay_checks.c',
  'replay_play.c',
  'search.c',
  'survey.c',
  'verdict.c',
)
