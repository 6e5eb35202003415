test('tls', executable('tls_test', 'tls_test.c', net_harness, tls_sources,
    dependencies: [io, openssl, cmocka],
  ),
  suite: 'io',
  workdir: meson.project_source_root() / 'tests/scripts/tls/fixtures',
)
