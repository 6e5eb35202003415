cmocka = declare_dependency(dependencies: dependency('cmocka'), include_directories: 'unit')

# A loop for each test, and a check that the test left nothing open.
net_harness = files(
  'unit/net/harness.c', posix ? 'unit/net/harness_posix.c' : 'unit/net/harness_windows.c',
)

foreach area : [
  'base',
  'dns',
  'io',
  'loop',
  'net',
  'syntax',
  'tls',
]
  subdir('unit' / area)
endforeach

if system == 'linux' and not stand_in
  subdir('faults')
endif

script_options = []
if system in ['darwin', 'freebsd'] or stand_in
  script_options += ['--skip', files('skip/kqueue.txt')]
endif
if system == 'darwin'
  script_options += ['--skip', files('skip/darwin.txt')]
endif
if system == 'windows'
  script_options += ['--skip', files('skip/windows.txt')]
  if meson.is_cross_build()
    script_options += ['--wrapper', find_program('exe_wrapper').full_path()]
  endif
endif

test('scripts', python,
  args: [files('run_scripts.py'), '--rondo', rondo.full_path(), script_options],
  depends: rondo,
  timeout: 900,
  is_parallel: false,
  verbose: true,
)

# These drive Rondo through pseudo-terminals, signals and a POSIX shell.
if posix
  test('command line', python,
    args: ['-m', 'unittest', 'discover', '--start-directory', meson.current_source_dir() / 'cli'],
    env: {'RONDO': rondo.full_path()},
    depends: rondo,
    timeout: 900,
    is_parallel: false,
  )
endif

test('loop from C', loop_alone, suite: 'loop')
