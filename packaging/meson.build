# What `meson install` adds to the program. docs/installing.md has the list.

documents = get_option('datadir') / 'doc/rondo'
install_data('../CHANGELOG.md', '../CONTRIBUTING.md', '../README.md', '../README.zh.md',
  install_dir: documents,
)
foreach folder : ['docs', 'examples']
  install_subdir('..' / folder, install_dir: documents)
endforeach
meson.add_install_script(python, files('mend_links.py'), documents)

# For those who build an addon with their own tools.
foreach name : ['js_native_api.h', 'js_native_api_types.h', 'node_api.h', 'node_api_types.h']
  install_headers('../include' / name, subdir: 'rondo')
endforeach

# ---- The loop as a C library ----

loop_library = static_library('rondo-loop',
  dependencies: [base.as_link_whole(), loop.as_link_whole(), io.as_link_whole()],
  install: true,
)

# They include each other by these paths, so the paths are kept, under include/rondo.
foreach folder, names : {
  'base': ['buffer', 'error', 'event', 'list', 'memory', 'table'],
  'loop': ['channel', 'clock', 'handle', 'hook', 'loop', 'platform', 'pool', 'timer', 'timer_heap',
           'wait'],
  'io': ['file', 'file_transfer', 'process', 'process_run', 'signal', 'system', 'watch'],
  'io/dns': ['lookup', 'resolver'],
  'io/http': ['grammar', 'reader'],
  'io/net': ['address', 'connection', 'descriptor', 'listener', 'socket', 'stream', 'terminal', 'udp'],
}
  foreach name : names
    install_headers('../src' / folder / name + '.h', subdir: 'rondo' / folder)
  endforeach
endforeach
foreach name : ['platform_sockets.h', 'platform_types.h']
  install_headers('../src/loop' / (posix ? 'posix' : 'windows') / name, subdir: 'rondo')
endforeach

import('pkgconfig').generate(
  name: 'rondo-loop',
  description: 'The event loop, thread pool and I/O of Rondo, with no JavaScript engine',
  subdirs: 'rondo',
  extra_cflags: '-DRONDO_EVENTS=@0@'.format(get_option('events').to_int()),
  libraries: ['-L${libdir}', '-lrondo-loop', '-pthread'] +
             (posix ? [] : ['-lws2_32', '-liphlpapi', '-lntdll', '-luserenv']),
  libraries_private: ['-lcares', '-lhttp_parser'],  # only for io/dns/resolver.h and io/http
)

if not posix
  subdir_done()
endif

# For `rondo debug` to list.
install_subdir('../src', install_dir: home)

# ---- Links into the program's own folder, which are relative so that the prefix can be moved ----

prefix = get_option('prefix')
foreach link, target : {
  get_option('bindir') / 'rondo': home / 'rondo',
  get_option('datadir') / 'rondo/rondo-gdb.py': home / 'src/observe/debug/extension.py',
  documents / 'src': home / 'src',
}
  folder = import('fs').parent(link)
  install_symlink(import('fs').name(link),
    install_dir: folder,
    pointing_to: run_command(python, '-c', 'import os, sys; print(os.path.relpath(*sys.argv[1:]))',
      prefix / target, prefix / folder, check: true).stdout().strip(),
  )
endforeach

# ---- The man page and the completions, from what `rondo --help` says ----

if not meson.is_cross_build()
  custom_target('describe the command line',
    input: 'describe.py',
    output: ['rondo.1', 'rondo', '_rondo', 'rondo.fish'],
    command: [python, '@INPUT@', rondo, prefix / documents, '@OUTPUT@'],
    install: true,
    install_dir: [
      get_option('mandir') / 'man1',
      get_option('datadir') / 'bash-completion/completions',
      get_option('datadir') / (prefix == '/usr' ? 'zsh/vendor-completions' : 'zsh/site-functions'),
      get_option('datadir') / 'fish/vendor_completions.d',
    ],
  )
endif
