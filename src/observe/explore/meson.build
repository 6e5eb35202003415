observe_sources += files(
  'command.c', 'crew.c', 'options.c', 'outcomes.c', 'records.c', 'schedule.c', 'scratch.c',
  'search.c', 'summary.c', posix ? 'platform_posix.c' : 'platform_windows.c',
  'run/delays.c', 'run/files.c', 'run/guard.c', 'run/memo.c', 'run/paths.c', 'run/polls.c',
  'run/replay.c', 'run/results.c', 'run/run.c', 'run/timeline.c', 'run/timing.c', 'run/warm_up.c',
)
