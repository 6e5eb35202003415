embedded_scripts += files(
  'abort.js',
  'async_resource.js',
  'dom_exception.js',
  'event.js',
  'event_target.js',
  'events.js',
  'interface.js',
  'listeners.js',
  'long_lists.js',
  'trouble.js',
  'waiting.js',
  'web.js',
)
