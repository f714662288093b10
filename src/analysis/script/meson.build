analysis_sources += files('script_checks.c')
