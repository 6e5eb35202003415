# Duktape, built from its released source with the options and patches in subprojects/packagefiles.

duktape_folder = get_option('duktape_source')
if not import('fs').exists(duktape_folder / 'duktape.c')
  duktape_folder = subproject('duktape').get_variable('source_folder')
endif

changes = meson.project_source_root() / 'subprojects/packagefiles/duktape'
patched = custom_target('patch duktape',
  output: ['duktape.c', 'duktape.h', 'duk_config.h'],
  depfile: 'duktape.d',
  command: [python, changes / 'patch_duktape.py', 'build', duktape_folder, '@OUTDIR@'],
)

math = cc.find_library('m', required: false)
duktape = declare_dependency(
  link_with: static_library('duktape', patched,
    include_directories: includes,
    # Or the compiler may not inline a public function, which most of the small ones are.
    c_args: cc.get_supported_arguments('-fno-semantic-interposition'),
    dependencies: math,
    override_options: ['warning_level=0', 'werror=false'],
  ),
  sources: [patched[1], patched[2]],
  dependencies: math,
)
