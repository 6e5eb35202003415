observe_sources = files(
  'findings.c', 'holders.c', 'interrupt.c', 'json.c', 'ledger.c', 'pacing.c', 'site.c',
  'wording.c',
  'step/breakpoints.c', 'step/commands.c', 'step/lines.c', 'step/page.c', 'step/prompt.c',
  'step/queues.c', 'step/screen.c', 'step/sources.c', 'step/step.c',
)

if posix
  observe_sources += files('debug/debug_posix.c', 'interrupt_posix.c', 'step/prompt_posix.c')
else
  observe_sources += files('debug/debug_windows.c', 'interrupt_windows.c', 'step/prompt_windows.c')
endif

embed_text = [python, files('../../tools/embed_text.py'), '@OUTPUT@']

subdir('explore')
subdir('trace')
subdir('view')
observe_sources += [why_sources, quiz_sources]

observe_sources += custom_target('embed the gdb extension',
  input: files(
    'debug/rondo_gdb/clock.py', 'debug/rondo_gdb/commands.py', 'debug/rondo_gdb/javascript.py',
    'debug/rondo_gdb/printers.py', 'debug/rondo_gdb/process.py',
  ),
  output: 'gdb_files.c',
  command: [embed_text, 'gdb', '@INPUT@'],
)

observe_dependencies = [runtime]
if posix
  libedit = dependency('libedit', required: false)
  if libedit.found()
    # The stepper loads it when it first prompts, so that other runs need not.
    observe_dependencies += [dependency('dl'), libedit.partial_dependency(compile_args: true)]
    observe_sources += files('step/editor_libedit.c')
  else
    observe_sources += files('step/editor_plain.c')
  endif
endif

observe = declare_dependency(
  link_with: static_library('observe', observe_sources, dependencies: observe_dependencies),
  dependencies: observe_dependencies,
)
