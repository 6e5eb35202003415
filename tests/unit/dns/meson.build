test('dns', executable('dns_test', 'dns_test.c', net_harness, dependencies: [io, cmocka]),
  suite: 'io',
)
