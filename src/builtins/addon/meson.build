headers = meson.project_source_root() / 'include'

embedded_headers = custom_target('embed the headers of Node-API',
  input: [
    headers / 'js_native_api.h', headers / 'js_native_api_types.h',
    headers / 'node_api.h', headers / 'node_api_types.h',
  ],
  output: 'headers.c',
  command: [python, files('../../../tools/embed_text.py'), '@OUTPUT@', 'header', '@INPUT@'],
)

node_api = static_library('node_api',
  'binding.c', 'bytes.c', 'callbacks.c', 'cleanup.c', 'env.c', 'errors.c', 'functions.c',
  'handles.c', 'objects.c', 'primitives.c', 'properties.c', 'references.c', 'strings.c',
  'threadsafe.c', 'work.c', 'wraps.c', posix ? 'library_posix.c' : 'library_windows.c',
  embedded_headers,
  include_directories: include_directories('../../../include'),
  c_args: posix ? [] : ['-DNAPI_EXTERN=__declspec(dllexport)'],
  dependencies: [io, engine],
)

# Only addons call these functions, so the linker must be told to keep them.
builtin_dependencies += declare_dependency(link_whole: node_api)
bindings += {'builtins/addon/binding': 'addon_binding'}
embedded_scripts += files('command.js', 'damage.js', 'dlopen.js', 'imports_windows.js', 'operations.js')
