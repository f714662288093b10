engine_sources += files(
  'bundle.c',
  'commands.c',
  'hand.c',
  'panel.c',
  'pocket.c',
  'prose.c',
  'saved_game.c',
  'scenery.c',
  'stagehand.c',
  'story.c',
  'story_draw.c',
)
