ui_resources = gnome.compile_resources(
  'ui',
  'ui.gresource.xml',
  source_dir: ['.', '../data/icons'],
  c_name: 'ui',
  extra_args: '--manual-register',
)
