editor_sources += files(
  'canvas_actions.c',
  'canvas_clipboard.c',
  'canvas_paint.c',
  'pen_options.c',
  'pixel_canvas.c',
  'toolbox.c',
  'viewport.c',
)
