subdir('st')
subdir('zx')
