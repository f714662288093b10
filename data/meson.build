examples = gnome.compile_resources(
  'examples',
  'examples/examples.gresource.xml',
  source_dir: 'examples',
  c_name: 'examples',
)
