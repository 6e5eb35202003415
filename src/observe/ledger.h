// The ledger turns the event stream's ids into what people want to know: what a thing is, which
// line made it, and where it is waiting. The teaching tools read the stream through it.
//
// It has an entry only for what is not yet over, so it does not grow with the length of a run.
#pragma once

#include "base/event.h"
#include "base/list.h"
#include "base/table.h"
#include "observe/site.h"

// A callback, a pool job or a handle.
typedef struct Entry {
  EventId id;
  const char *kind;
  Site site;      // if no line of the user's was on the stack, that of whatever led here
  Site own;       // the same, but never in a package: the line that the package acts for
  EventId cause;  // the callback that was running when it was made, or else `source`; or 0
  uint64_t created_ns;
  uint64_t started_ns;  // a callback or a job
  Link link;            // in one of the ledger's lists, or in a timer's `timeouts`

  // A callback.
  const char *queue;  // the last one that it joined, or NULL
  int64_t milliseconds;
  uint64_t deadline_ns;
  bool holds;  // false for a timer or an immediate that is unreferenced
  bool repeats;
  int calls;  // that have not returned: more than one if it was entered from inside itself
  bool is_dropped;
  struct Entry *outer;  // the callback inside which it is running

  uint64_t copies;       // an await: how many others from its line, all hopeless, it stands for
  bool found_pool_full;  // a job
  List timeouts;         // a timer: the callbacks that wait for it
} Entry;

// `entry` is the subject of the event, or NULL. If the event ends it, it is freed afterwards.
typedef void LedgerReader(const Event *event, const Entry *entry);

enum { LEDGER_MOST_READERS = 4 };

typedef struct {
  Observer observer;
  LedgerReader *readers[LEDGER_MOST_READERS];
  int reader_count;
  Table entries;

  // Entries that wait, each list in order.
  List ticks;
  List microtasks;
  List immediates;
  List pending;  // those of rondo:loop
  List closing;  // handles
  List awaits;   // the user's, for a promise that has not settled
  List jobs;     // given to the pool, and not yet back
  int job_count;

  Entry *running;       // the innermost callback, or NULL
  Entry source;         // in this phase, the job just done or the server that is accepting
  uint64_t now_ns;      // the time of the current event
  const char *finding;  // what findings.h has to say of it, or NULL
} Ledger;

extern Ledger ledger;

// Starts to observe the runtime, unless it already does.
void ledger_start(void);

// Starts too. Readers are called in the order that they were added.
void ledger_add_reader(LedgerReader *read);

// NULL if the id is 0, or its owner is over.
const Entry *ledger_find(EventId id);

// The next callback that a timer will run, or NULL if it is not one of setTimeout's.
const Entry *ledger_next_timeout(EventId timer);

// The awaits that are still waiting. Neighbours from one line are counted together.
typedef void AwaitVisitor(const Site *site, uint64_t count, void *data);
void ledger_visit_awaits(AwaitVisitor *visit, void *data);

bool entry_is_in(const Entry *callback, const char *queue);
// A tick or a microtask.
bool entry_is_job(const Entry *callback);

// Appends "setTimeout 100 ms", and "(in http)" if a module set that timer for its own ends.
void entry_describe(const Entry *entry, Buffer *text);
