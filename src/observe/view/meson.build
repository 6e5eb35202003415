observe_sources += files('record.c', 'view.c')

observe_sources += custom_target('embed the viewer',
  input: files(
    'page/page.html', 'page/theme.css', 'page/layout.css', 'page/panels.css', 'page/outcomes.css',
    'page/dom.js', 'page/fold.js', 'page/main.js', 'page/model.js', 'page/outcomes.js',
    'page/panels.js', 'page/pool.js', 'page/ring.js', 'page/sentences.js', 'page/source.js',
    'page/timeline.js',
  ),
  output: 'viewer_files.c',
  command: [embed_text, 'viewer', '@INPUT@'],
)
