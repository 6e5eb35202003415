why_sources = files('moments.c', 'survey.c', 'tool.c', 'witness.c')
embedded_scripts += files(
  'absence.js', 'inquiry.js', 'loop_rules.js', 'names.js', 'queue_rules.js', 'reasons.js', 'run.js',
  'subject.js', 'terminal.js', 'why.js',
)
