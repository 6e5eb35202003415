observe_sources = files(
  'findings.c', 'holders.c', 'interrupt.c', 'json.c', 'ledger.c', 'pacing.c', 'site.c',
  'trace/chrome.c', 'trace/jsonl.c', 'trace/text.c', 'trace/trace.c', 'view/view.c', 'wording.c',
  'step/breakpoints.c', 'step/commands.c', 'step/lines.c', 'step/page.c', 'step/prompt.c',
  'step/queues.c', 'step/screen.c', 'step/sources.c', 'step/step.c',
)

if posix
  observe_sources += files('debug/debug_posix.c', 'interrupt_posix.c', 'step/prompt_posix.c')
else
  observe_sources += files('debug/debug_windows.c', 'interrupt_windows.c', 'step/prompt_windows.c')
endif

embed_text = [python, files('../../tools/embed_text.py'), '@OUTPUT@']

observe_sources += custom_target('embed the viewer',
  input: files(
    'view/page/page.html', 'view/page/page.css', 'view/page/dom.js', 'view/page/main.js',
    'view/page/model.js', 'view/page/panels.js', 'view/page/pool.js', 'view/page/ring.js',
    'view/page/sentences.js', 'view/page/source.js', 'view/page/timeline.js',
  ),
  output: 'viewer_files.c',
  command: [embed_text, 'viewer', '@INPUT@'],
)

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
