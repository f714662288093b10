formats_sources += files(
  'room_text.c',
  'rooms_dat.c',
  'vox.c',
  'vox_rooms.c',
)
