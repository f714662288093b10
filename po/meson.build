i18n.gettext('gravedit', preset: 'glib')
