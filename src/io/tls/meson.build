tls_sources = files('bundle.c', 'context.c', 'tls.c')
tls_sources += files(posix ? 'roots_posix.c' : 'roots_windows.c')
openssl_sources += tls_sources
