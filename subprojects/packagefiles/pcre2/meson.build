project('pcre2', 'c', version: '10.42', default_options: ['warning_level=0', 'werror=false'])

# The release has ready-made versions of what its own build would generate.
configure_file(input: 'src/config.h.generic', output: 'config.h', copy: true)
configure_file(input: 'src/pcre2.h.generic', output: 'pcre2.h', copy: true)
sources = [configure_file(input: 'src/pcre2_chartables.c.dist', output: 'chartables.c', copy: true)]
foreach name : [
  'auto_possess', 'compile', 'config', 'context', 'error', 'extuni', 'find_bracket', 'jit_compile',
  'maketables', 'match', 'match_data', 'newline', 'ord2utf', 'pattern_info', 'script_run',
  'string_utils', 'study', 'substring', 'tables', 'ucd', 'valid_utf', 'xclass',
]
  sources += 'src/pcre2_@0@.c'.format(name)
endforeach

options = ['-DHAVE_CONFIG_H', '-DHAVE_MEMMOVE', '-DPCRE2_STATIC', '-DSUPPORT_JIT', '-DSUPPORT_UNICODE']
foreach width : ['8', '32']
  set_variable('pcre2_' + width, declare_dependency(
    link_with: static_library('pcre2-' + width, sources,
      c_args: [options, '-DPCRE2_CODE_UNIT_WIDTH=' + width],
      include_directories: 'src',
    ),
    compile_args: '-DPCRE2_STATIC',
    include_directories: include_directories('.', is_system: true),
  ))
endforeach
