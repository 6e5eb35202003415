# Built only for the suites that run it: faults, coverage and valgrind.
faulty_calls = static_library('faulty_calls',
  'calls_bytes.c', 'calls_files.c', 'calls_process.c', 'calls_sockets.c',
  build_by_default: false,
)
tls_library = static_library('tls', tls_sources, dependencies: [io, openssl], build_by_default: false)
redirected = custom_target('redirect',
  input: [faulty_calls, loop_library, tls_library],
  output: ['redirected.o', 'faulty_calls.c'],
  command: [python, files('redirect.py'), '@OUTPUT@', '@INPUT@'],
)

executable('faults', 'fault.c', 'main.c', 'scenario.c', redirected,
  'scenarios_files.c', 'scenarios_process.c', 'scenarios_streams.c', 'scenarios_datagrams.c',
  c_args: '-DCERTIFICATES="@0@"'.format(meson.project_source_root() / 'tests/scripts/tls/fixtures'),
  link_with: faulty_calls,
  dependencies: [io_dependencies, openssl],
  build_by_default: false,
)
