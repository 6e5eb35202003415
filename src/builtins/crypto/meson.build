# Everything that calls OpenSSL is in a library of its own, which loader_posix.c opens when a script
# first needs it. Measured on an empty program: linking libssl and libcrypto adds 1.5 ms and 1.8 MB
# to every start; linking them statically still adds 0.5 ms and 1.2 MB, and misses the system's
# security updates. This way costs other scripts nothing. Windows has no OpenSSL of its own to
# update, so there it is linked into the program.
openssl_sources += files(
  'binding.c', 'cipher.c', 'derive.c', 'digest.c', 'openssl_error.c', 'openssl_start.c',
)

builtin_sources += files(posix ? 'loader_posix.c' : 'loader_windows.c')
bindings += {'builtins/crypto/binding': 'crypto_binding'}
embedded_scripts += files(
  'arguments.js', 'cipher.js', 'crypto.js', 'derive.js', 'errors.js', 'hash.js', 'keys.js',
  'lazy_transform.js', 'random.js', 'web.js', 'web_keys.js', 'web_operations.js',
)
