subdir('st')
