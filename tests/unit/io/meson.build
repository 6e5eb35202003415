foreach name : posix ? ['file', 'file_posix'] : ['file']
  test(name,
    executable(name + '_test', name + '_test.c', 'file_fixture.c', dependencies: [io, cmocka]),
    suite: 'io',
  )
endforeach

foreach name : ['http'] + (posix ? ['process', 'simulation'] : [])
  test(name, executable(name + '_test', name + '_test.c', net_harness, dependencies: [io, cmocka]),
    suite: 'io',
    timeout: 120,
  )
endforeach
