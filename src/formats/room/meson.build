formats_sources += files(
  'replay_text.c',
  'room_text.c',
  'rooms_dat.c',
  'vox.c',
  'vox_rooms.c',
)
