project(
  'gravedit',
  'c',
  version: '0.1.0',
  license: ['GPL-3.0-or-later', 'MIT'],
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.gravitoid.Gravedit'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wformat=2',
    '-Wvla',
    # Callbacks take what their caller passes, and tables leave out what a row does not need.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    # A fused multiply-add rounds differently, and the simulation must be the same everywhere.
    '-ffp-contract=off',
  ),
  '-D_XOPEN_SOURCE=700',
  '-DAPP_ID="@0@"'.format(app_id),
  '-DAPP_VERSION="@0@"'.format(meson.project_version()),
  '-DGETTEXT_PACKAGE="gravedit"',
  '-DLOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DG_LOG_DOMAIN="gravedit"',
  # The floor is Debian 12. Pinning it keeps newer toolkits free of deprecation warnings.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

libm = cc.find_library('m', required: false)
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
json_c = dependency('json-c', version: '>= 0.16', include_type: 'system')
libpng = dependency('libpng', include_type: 'system')
giflib = cc.find_library('gif', has_headers: 'gif_lib.h')
zlib = dependency('zlib', include_type: 'system')
imagequant = dependency('imagequant', include_type: 'system')
sndfile = dependency('sndfile', include_type: 'system')
samplerate = dependency('samplerate', include_type: 'system')
sdl = dependency('sdl2', version: '>= 2.0.18', include_type: 'system')
sourceview = dependency('gtksourceview-5', version: '>= 5.6', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

subdir('po')
subdir('data')
subdir('docs')
subdir('ui')
subdir('src')
if get_option('tests')
  subdir('tests')
endif
