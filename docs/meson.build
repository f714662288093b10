# Without cmark-gfm there are no pages, and F1 says so.
if find_program('cmark-gfm', required: false).found()
  custom_target(
    output: 'manual',
    command: [find_program('../build-aux/make-manual'), meson.project_source_root(), '@OUTPUT@'],
    build_always_stale: true,
    install: true,
    install_dir: get_option('datadir') / 'gravedit',
  )
endif
