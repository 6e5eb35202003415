project('rondo', 'c',
  version: '0.1.0',
  meson_version: '>=1.0.0',
  default_options: ['c_std=gnu11', 'buildtype=debugoptimized', 'warning_level=2', 'werror=true'],
)

cc = meson.get_compiler('c')
python = import('python').find_installation()

# Each folder picks its platform's files by these two.
system = host_machine.system()  # 'linux', 'darwin', 'freebsd' or 'windows'
posix = system != 'windows'
# On Linux, for the tests: as many of macOS's files as will run here.
stand_in = get_option('kqueue_stand_in')

if system == 'windows'
  add_project_arguments(
    '-D_WIN32_WINNT=0x0A00',  # Windows 10
    '-DWIN32_LEAN_AND_MEAN',
    '-D__USE_MINGW_ANSI_STDIO=1',  # printf as C99 has it
    '-DEHOSTDOWN=10064', '-DESHUTDOWN=10058', '-DESOCKTNOSUPPORT=10044',  # only Winsock has these
    language: 'c',
  )
  add_project_link_arguments('-static', language: 'c')
endif

# The same things, under other names.
if system == 'darwin'
  add_project_arguments('-DTCP_KEEPIDLE=TCP_KEEPALIVE', language: 'c')
elif system == 'freebsd'
  add_project_arguments('-DENODATA=ENOATTR', language: 'c')
endif

# Tables of methods leave their optional fields out.
add_project_arguments('-D_GNU_SOURCE', '-Wno-missing-field-initializers', language: 'c')

# Newer c-ares and cmocka deprecate calls that have no replacement in the versions that Debian has.
add_project_arguments('-Wno-error=deprecated-declarations', language: 'c')

# The names that Node gives to this system and processor.
platform = {'windows': 'win32'}.get(system, system)
processor = host_machine.cpu_family()
add_project_arguments(
  '-DRONDO_EVENTS=@0@'.format(get_option('events').to_int()),
  '-DRONDO_VERSION="@0@"'.format(meson.project_version()),
  '-DRONDO_PLATFORM="@0@"'.format(platform),
  '-DRONDO_ARCHITECTURE="@0@"'.format(
    {'x86_64': 'x64', 'x86': 'ia32', 'aarch64': 'arm64'}.get(processor, processor)),
  language: 'c',
)

if stand_in
  subdir('tests/kqueue')
endif
subdir('src')

# Where the program is installed, with the files that it looks for beside itself.
home = posix ? 'lib/rondo' : get_option('bindir')

openssl = dependency('openssl', version: '>=3.0.0', static: not posix)
if posix
  openssl_module = shared_module('rondo-openssl', openssl_sources,
    name_prefix: '',
    name_suffix: 'so',
    dependencies: [openssl, runtime.partial_dependency(includes: true, sources: true)],
    install: true,
    install_dir: home,
  )
  # The module calls back into the program, which therefore exports its functions.
  rondo = executable('rondo', 'src/main.c',
    dependencies: observe,
    export_dynamic: true,
    link_depends: openssl_module,
    install: true,
    install_dir: home,
  )
else
  rondo = executable('rondo', 'src/main.c', openssl_sources,
    dependencies: [observe, openssl],
    install: true,
  )
endif

if posix
  subdir('bench/loop')
endif
subdir('examples')
subdir('packaging')
subdir('tests')
