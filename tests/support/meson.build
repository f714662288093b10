test_support = declare_dependency(
  link_with: static_library('support', 'scratch.c', 'tool.c', dependencies: analysis),
  include_directories: '.',
)
