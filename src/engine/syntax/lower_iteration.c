// The iteration protocol, for for-of and array patterns. It is written out in place, because a call
// of `next` from C would put a native frame under every generator.
//
// §iterate returns undefined for an array whose iteration nobody has changed, and that is walked
// by index: several times faster than an iterator.
#include "engine/syntax/printer.h"

// An expression that begins the walk.
Walk lower_walk_start(Printer *printer, Node *iterable, Text description) {
  Walk walk = {.iterator = take_temporary(printer),
               .subject = take_temporary(printer),
               .progress = take_temporary(printer),
               .value = take_temporary(printer)};
  print(printer, "%e=%e,%e=0,", walk.subject, iterable, walk.progress);
  print(printer, "(%e=§iterate(%e,%q))&&(%e=%e.next,%e=true)", walk.iterator, walk.subject,
        description, walk.subject, walk.iterator, walk.progress);
  return walk;
}

// An expression that is true if there was another value. An iterator that finishes or throws is
// not closed, so `progress` is false for as long as either could happen.
void lower_walk_step(Printer *printer, const Walk *walk) {
  Node *subject = walk->subject, *progress = walk->progress, *value = walk->value;
  print(printer, "(%e?", walk->iterator);
  print(printer, "%e&&(%e=false,%e=@call(%e,%e),", progress, progress, value, subject,
        walk->iterator);
  print(printer, "typeof %e===\"object\"||§checkResult(%e),", value, value);
  print(printer, "!%e.done&&(%e=%e.value,%e=true))", value, value, value, progress);
  print(printer, ":%e<%e.length&&(%e=%e[%e++],true))", progress, subject, value, subject, progress);
}

// The clause that ends the `try` around the steps.
void lower_walk_finally(Printer *printer, const Walk *walk) {
  print(printer, "finally{if(%e&&%e)var %e=§close(%e,@throwing);}", walk->iterator, walk->progress,
        walk->value, walk->iterator);
}
