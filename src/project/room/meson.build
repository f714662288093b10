project_sources += files(
  'cells.c',
  'game_sprites.c',
  'grid.c',
  'grid_draw.c',
  'grid_text.c',
  'replay.c',
  'replay_json.c',
  'room_asset.c',
  'selection.c',
  'stroke.c',
  'title.c',
  'turn.c',
)
