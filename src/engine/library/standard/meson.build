engine_sources += files(
  'array_buffer.c', 'array_edit.c', 'array_read.c', 'array_resize.c', 'array_sort.c', 'install.c',
  'items.c', 'iteration.c', 'iterators.c', 'letter_case.c', 'locale.c', 'math.c', 'object.c', 'proxy.c',
  'strings.c', 'symbols.c', 'typed_arrays.c', 'unicode.c', 'values.c', 'views.c',
)

# Linked statically, its tables cost nothing until a script reads them.
engine_dependencies += dependency('libutf8proc', static: true)
embedded_scripts += files('json.js', 'proxy.js', 'structured_clone.js')
