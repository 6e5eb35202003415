engine_sources += files(
  'collection.c',
  'map.c',
  'ordered_table.c',
  'weak.c',
  'weak_table.c',
)
