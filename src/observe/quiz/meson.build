embedded_scripts += files(
  'answer.js', 'generate.js', 'judge.js', 'keyboard.js', 'quiz.js', 'round.js',
)

puzzles = []
foreach name : [
  '01-zero-delay.js', '02-promise-or-timer.js', '03-executor.js', '04-tick-or-microtask.js',
  '05-first-await.js', '06-emit.js', '07-between-timers.js', '08-two-chains.js',
  '09-timeout-or-immediate.js', '10-inside-io.js', '11-tick-from-microtask.js', '12-unref.js',
  '13-abandoned-await.js', '14-async-for-each.js', '15-tick-starvation.js',
  '16-immediate-from-immediate.js', '17-busy-wait.js', '18-fall-through.js', '19-nested-awaits.js',
  '20-module.mjs', '21-before-exit.js', '22-return-a-promise.js', '23-return-await.js',
  '24-four-trips.js', '25-microtask-starvation.js', '26-one-worker.js', '27-full-pool.js',
  '28-close-phase.js', '29-finally-and-all.js', '30-grand-tour.js',
]
  puzzles += files('../../../examples/puzzles' / name)
endforeach

gathered_puzzles = custom_target('gather the puzzles',
  input: puzzles,
  output: 'puzzles.json',
  command: [python, files('gather_puzzles.py'), '@OUTPUT@', '@INPUT@'],
)

quiz_sources = [
  files('quiz.c'),
  custom_target('embed the puzzles',
    input: gathered_puzzles,
    output: 'puzzle_files.c',
    command: [python, files('../../../tools/embed_text.py'), '@OUTPUT@', 'quiz', '@INPUT@'],
  ),
]
