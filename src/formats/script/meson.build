formats_sources += files(
  'bundling.c',
  'gvs.c',
  'walkthrough_play.c',
  'walkthrough_read.c',
  'walkthrough_record.c',
)
