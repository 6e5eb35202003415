base_sources = files(
  'buffer.c', 'error.c', 'event.c', 'memory.c', 'option.c', 'search.c', 'table.c',
)
if posix
  base_sources += files('search_posix.c')
else
  base_sources += files('blocking_windows.c', 'search_windows.c', 'win32.c')
endif

base = declare_dependency(
  link_with: static_library('base', base_sources, include_directories: includes),
  include_directories: includes,
)
