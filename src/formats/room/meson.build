formats_sources += files(
  'game_bank.c',
  'replay_gif.c',
  'replay_text.c',
  'room_text.c',
  'rooms_dat.c',
  'vox.c',
  'vox_rooms.c',
)
