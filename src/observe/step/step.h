// `rondo step`: stops the real loop at a line, a callback or a phase, and takes commands there.
//
//   step.c         decides where to stop        screen.c, queues.c   draw a stop
//   commands.c     does what the user types     page.c               fits text to the terminal
//   breakpoints.c  keeps the breakpoints        prompt.c             reads lines, and hears Ctrl-C
//   lines.c        stops inside JavaScript      sources.c            keeps the user's files
//
// A stop is a call that does not return until the user says so. The clock is paused meanwhile.
#pragma once

// Call this before the script is compiled. The first stop is at its first line.
void step_start(void);
