editor_sources += files(
  'audition.c',
  'sound_page.c',
  'sound_properties.c',
  'waveform.c',
  'waveform_paint.c',
)
