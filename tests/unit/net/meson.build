foreach name : ['backend', 'socket', 'stream'] + (posix ? ['socket_posix', 'terminal'] : [])
  test(name, executable(name + '_test', name + '_test.c', 'loopback.c', net_harness,
    dependencies: [io, cmocka],
  ), suite: 'io')
endforeach

if posix
  test('process', python, args: [files('process_test.py'), rondo], timeout: 120)
endif
