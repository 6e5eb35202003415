io_sources = files('effect.c', 'file.c', 'file_transfer.c', 'process_run.c', 'signal.c', 'system_errors.c')
io_dependencies = [loop]

if posix
  io_sources += files(
    'file_posix.c', 'process_launch_posix.c', 'process_posix.c', 'signal_posix.c',
    'system_constants_posix.c', 'system_posix.c',
  )
  io_sources += files({
    'linux': ['file_linux.c', 'file_other.c', 'process_linux.c', 'system_linux.c'],
    'darwin': ['file_bsd.c', 'file_darwin.c', 'process_darwin.c', 'system_bsd.c', 'system_darwin.c'],
    'freebsd': [
      'file_bsd.c', 'file_other.c', 'process_freebsd.c', 'system_bsd.c', 'system_freebsd.c',
    ],
  }[system])
  io_sources += files(system == 'linux' and not stand_in ? 'watch_linux.c' : 'watch_kqueue.c')
else
  io_sources += files(
    'file_names_windows.c', 'file_status_windows.c', 'file_windows.c',
    'system_constants_windows.c', 'system_windows.c',
    'process_command_windows.c', 'process_windows.c', 'signal_windows.c', 'waiter_windows.c',
    'watch_windows.c',
  )
  foreach name : ['iphlpapi', 'ntdll', 'userenv']
    io_dependencies += cc.find_library(name)
  endforeach
endif

subdir('dns')
subdir('http')
subdir('net')
subdir('tls')

# This folder stays off the include path, where its signal.h would hide the system's.
io = declare_dependency(
  link_with: static_library('io', io_sources, implicit_include_directories: false,
    dependencies: io_dependencies),
  dependencies: io_dependencies,
)
