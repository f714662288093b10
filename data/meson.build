examples = gnome.compile_resources(
  'examples',
  'examples/examples.gresource.xml',
  source_dir: 'examples',
  c_name: 'examples',
)

datadir = get_option('datadir')
desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)
install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')

schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: datadir / 'glib-2.0/schemas')
gnome.post_install(glib_compile_schemas: true)

i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)
install_man('man/gravedit.1', 'man/gravplay.1', 'man/gravtool.1')
install_data('gravtool.bash', rename: 'gravtool', install_dir: datadir / 'bash-completion/completions')
