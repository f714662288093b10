analysis_sources += files(
  'generator.c',
  'novice.c',
  'outlook.c',
  'replay_checks.c',
  'search.c',
  'survey.c',
  'verdict.c',
)
