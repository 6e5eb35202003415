# The layers, from the bottom up. Each links only against those before it.

includes = include_directories('.')

# JavaScript that the build compiles to bytecode and embeds in the program.
embedded_scripts = []
# Modules written in C: the path that `require` knows each by, and the function that fills it.
bindings = {}
# C that calls OpenSSL, and is loaded on first use: see builtins/crypto/meson.build.
openssl_sources = []

subdir('base')
subdir('loop')
subdir('io')
subdir('engine')
subdir('builtins')
# These two tools are mostly JavaScript, which is embedded with the rest.
subdir('observe/why')
subdir('observe/quiz')

# Bytecode is the same on every platform, so a cross build can borrow a native build's compiler.
if get_option('embed') == ''
  embed = executable('embed', '../tools/embed.c', dependencies: engine)
else
  embed = find_program(get_option('embed'), native: true)
endif

binding_arguments = []
foreach path, function : bindings
  binding_arguments += path + '=' + function
endforeach

embedded_modules = custom_target('embed modules',
  input: embedded_scripts,
  output: 'embedded_modules.c',
  command: [embed, '@OUTPUT@', '@CURRENT_SOURCE_DIR@', '@INPUT@', binding_arguments],
)

runtime = declare_dependency(
  link_with: static_library('builtins', builtin_sources, embedded_modules,
    dependencies: [io, engine, builtin_dependencies],
  ),
  dependencies: [io, engine, builtin_dependencies],
)

subdir('observe')
