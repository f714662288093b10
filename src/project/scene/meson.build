project_sources += files(
  'budget.c',
  'regions.c',
  'scene_asset.c',
  'scene_edit.c',
  'scene_json.c',
  'scene_sheet.c',
  'staging.c',
  'survey.c',
)
