// The explorer: runs a script under every schedule that the model allows (docs/explore.md), and
// gathers what came of each.
//
// Every run is a process of its own, so these functions need no runtime and may be called at any
// time, any number of times. They block until they are done.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

// Effects that a run may have beyond its temporary folder.
enum {
  ALLOW_WRITE = 1,
  ALLOW_CHILD_PROCESS = 2,  // and signals to other processes
  ALLOW_NETWORK = 4,
  ALLOW_ADDONS = 8,
};

typedef struct {
  // What would follow `rondo`, ending with NULL: {"script.js", arguments...} or {"-e", code}.
  char **script;
  // NULL, or words to put before those in each run's command line, ending with NULL: a command or
  // an option that starts a tool, which may then call explore_distinguish and explore_report.
  const char *const *tool;
  uint32_t delay_ms;  // the model: how long the loop may be held up
  uint32_t seed;
  uint32_t most_runs;
  uint32_t most_seconds;
  unsigned allowed;     // ALLOW_ flags
  bool shares_input;    // a script that reads standard input gets ours; else it finds none
  bool shows_progress;  // on stderr, once the search has taken a while
} ExploreOptions;

extern const ExploreOptions explore_defaults;

// The rows of a --help text for the options that explore_read_option knows.
extern const char explore_options_help[];

// Reads --delay=, --seed=, --runs=, --timeout= or an --allow- option, and returns whether `word`
// was one. A bad value ends the process with a message.
bool explore_read_option(ExploreOptions *options, const char *word);

typedef enum {
  ENDING_EXIT,     // with `exit_code`
  ENDING_SIGNAL,   // `exit_code` is 128 plus its number
  ENDING_WAITING,  // it waits for something that nothing in the model will bring
  ENDING_CUT,      // it was stopped at a limit of steps, time or output
} Ending;

// As JSON has it: "exit", "signal", "waiting" or "cut".
const char *ending_name(Ending ending);

// Runs have the same outcome if they end alike, have the same marks, and print the same to stdout
// but for their ports, process ids and temporary folders. All else here is from the first such run,
// which is one with the fewest choices.
typedef struct {
  Buffer output;  // stdout
  Buffer errors;  // stderr
  Buffer marks;   // what the tool gave to explore_distinguish
  Buffer report;  // and to explore_report
  Ending ending;
  int exit_code;
  char *schedule;  // the ID, for --schedule
  char *choices;   // what leads here, in plain words: lines that each end with \n; at least one
} Outcome;

// Whether it is any other than an exit with code 0.
bool outcome_has_failed(const Outcome *outcome);

typedef struct {
  Outcome *outcomes;  // the first is that of the run in which nothing is delayed
  size_t outcome_count;
  uint64_t runs;
  bool is_complete;  // every schedule of the model was run, or is equivalent to one that was

  bool is_only_unsteady;  // only random runs, such as vary the clock, gave a second outcome
  bool uses_seed;         // the script calls Math.random, or asks crypto for random values
  bool do_errors_differ;  // two runs with one outcome printed different things to stderr

  // Lines that each end with \n, or nothing.
  Buffer gaps;     // why it is not complete
  Buffer outside;  // what took part that the model does not cover: "a child process (a.js:3)"
  Buffer notes;    // what else a verdict rests on: the seed, the clock's readings

  // If this is not empty, the search was given up, and this says why: the guard stopped an effect,
  // or no run could be started. Print it after "rondo: ".
  Buffer failure;
} Exploration;

// Fills in `result`, which the caller frees. Returns false if it has a `failure`.
bool explore_search(const ExploreOptions *options, Exploration *result);
void exploration_free(Exploration *result);

// The exit code of a command whose search has a `failure`.
enum { EXIT_NO_ANSWER = 2 };

size_t exploration_count_failures(const Exploration *result);

// Whether what holds in all the outcomes may be called guaranteed, within the model: the search is
// complete, and neither chance nor anything outside the model took part.
bool exploration_is_proof(const Exploration *result);

// Appends a sentence that states the model, with no line break.
void explore_describe_model(const ExploreOptions *options, Buffer *text);

// Appends the command that replays a schedule, quoted for the shell. `tool` is "trace" or NULL.
void explore_describe_replay(const ExploreOptions *options, const char *tool, const char *schedule,
                             Buffer *text);

// Appends the words that ask for this search again, each after a space: options, then the script.
void explore_describe_search(const ExploreOptions *options, Buffer *text);

// Runs one schedule again, under the guard, and appends what the tool gave to explore_report.
// Returns false if that could not be done.
bool explore_record(const ExploreOptions *options, const char *schedule, Buffer *report);

// For a tool inside a run, at any time up to EVENT_EXITING. Each adds to what it was given before.
void explore_distinguish(const void *bytes, size_t size);
void explore_report(const void *bytes, size_t size);

// `rondo explore`. `words` are those after the command's name. Returns the exit code.
int explore_command(char **words);
