project_sources += files('ledger.c', 'script_asset.c', 'things.c')
