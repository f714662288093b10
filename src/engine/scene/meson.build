engine_sources += files(
  'actor.c',
  'compose.c',
  'palette_plan.c',
  'visit.c',
  'walker.c',
  'way.c',
)
