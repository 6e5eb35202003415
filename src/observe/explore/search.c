// The search. Each run reports the branches that it passed by, and they wait in a queue: so the
// schedules with the fewest choices are run first, and when the queue is empty all have been.
//
// Several runs are under way at once, but they are taken in the order that they were started. So a
// search finds the same on any machine, unless its time runs out.

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "builtins/process/self.h"
#include "io/file.h"
#include "io/system.h"
#include "loop/clock.h"
#include "loop/platform.h"
#include "observe/explore/outcomes.h"
#include "observe/explore/records.h"
#include "observe/mix.h"

enum {
  RUNS_BEFORE_SPLITTING = 128,
  RUNS_BEFORE_RANDOM = 2000,  // from then on every other run is random

  // Random runs, once the queue is empty.
  RUNS_TO_PROBE_CLOCK = 24,
  RUNS_FOR_GAPS = 256,

  MOST_OUTCOMES = 1000,
  MOST_BYTES = 128 * 1024 * 1024,  // of outcomes, and of branches

  QUIET_MS = 500,
  PROGRESS_MS = 100,
  LOGGED_PROGRESS_MS = 5000,  // when stderr is not a terminal
};

typedef struct {
  const ExploreOptions *options;
  Exploration *result;
  Crew *crew;
  Sorter sorter;
  Plan plan;

  Buffer queue;  // records of branches
  size_t head;
  uint64_t queued;
  bool has_poll_branches;

  uint64_t started, collected;  // run number n is with worker n % width
  int width;
  bool is_probe[CREW_MOST_WORKERS];  // a random run, made after the queue was empty
  uint64_t probes;
  bool reads_clock;
  bool is_unsteady;  // it prints times or the like, so more random runs would only find more
  bool is_over;

  uint64_t began_ns;
  uint64_t shown_ms;  // when progress was last shown, or 0
} Search;

static uint64_t elapsed_ms(const Search *search) {
  return (system_monotonic_ns() - search->began_ns) / NS_PER_MS;
}

static void add_gap(Search *search, const char *line) {
  outcomes_add_line(&search->result->gaps, line, strlen(line));
}

static void give_up(Search *search, const char *reason) {
  add_gap(search, reason);
  search->is_over = true;
}

static void show_progress(Search *search) {
  uint64_t now = elapsed_ms(search);
  if (!search->options->shows_progress || now < QUIET_MS) return;
  bool is_terminal = self_is_terminal(STDERR_FILENO);
  if (now - search->shown_ms < (is_terminal ? PROGRESS_MS : LOGGED_PROGRESS_MS)) return;
  search->shown_ms = now;
  fprintf(stderr, "%sexploring: schedules run %llu, waiting %llu; outcomes %llu; %llu of %lu s%s",
          is_terminal ? "\r" : "", (unsigned long long)search->result->runs,
          (unsigned long long)search->queued, (unsigned long long)search->result->outcome_count,
          (unsigned long long)(now / 1000), (unsigned long)search->options->most_seconds,
          is_terminal ? "\x1b[K" : "\n");
}

// ---- Starting runs ----

static void abandon_runs(Search *search) {
  for (; search->collected < search->started; search->collected++) {
    Remains remains;
    crew_collect(search->crew, (int)(search->collected % (uint64_t)search->width), &remains);
    remains_free(&remains);
  }
}

static void start_from_root(Search *search) {
  abandon_runs(search);
  search->started = search->collected = search->probes = 0;
  int processors = system_parallelism();
  search->width = search->plan.needs.solitude      ? 1
                  : processors < CREW_MOST_WORKERS ? processors
                                                   : CREW_MOST_WORKERS;
  search->queue.length = search->head = 0;
  records_add(&search->queue, RECORD_BRANCH, &(Branch){0}, sizeof(Branch));
  search->queued = 1;
}

// Before one outcome is called the only one, a second run must have given it too.
static uint64_t probes_wanted(const Search *search) {
  const Exploration *result = search->result;
  if (result->gaps.length > 0 && !search->is_unsteady) return RUNS_FOR_GAPS;
  if (search->reads_clock) return RUNS_TO_PROBE_CLOCK;
  return result->outcome_count == 1 && result->outside.length == 0;
}

// Returns false if there is nothing to start now.
static bool start_run(Search *search) {
  uint64_t under_way = search->started - search->collected;
  bool is_probe = search->queued == 0 && (under_way == 0 || search->probes > 0);
  if (under_way == (uint64_t)search->width ||
      search->result->runs + under_way >= search->options->most_runs)
    return false;
  if (search->queued == 0 && (!is_probe || search->probes >= probes_wanted(search))) return false;

  Plan plan = search->plan;
  bool is_random = is_probe || (search->started > RUNS_BEFORE_RANDOM && search->started % 2);
  plan.mode = is_random ? RUN_RANDOM : RUN_BRANCH;
  plan.chance = mix(plan.seed, search->started);
  Buffer records = {0};
  records_add(&records, RECORD_PLAN, &plan, sizeof plan);
  Record branch;
  if (!is_random && records_next(&search->queue, &search->head, &branch)) {
    records_add(&records, RECORD_BRANCH, branch.bytes, branch.size);
    search->queued--;
  }
  int worker = (int)(search->started % (uint64_t)search->width);
  search->is_probe[worker] = is_probe;
  search->probes += is_probe;
  search->is_over = !crew_start(search->crew, worker, &records, &search->result->failure);
  search->started += !search->is_over;
  buffer_free(&records);
  return !search->is_over;
}

// ---- Learning from runs ----

static void add_branch(Search *search, const Record *record) {
  if (search->queue.length > MOST_BYTES) {
    add_gap(search, "there were too many schedules to keep track of\n");
    return;
  }
  records_add(&search->queue, RECORD_BRANCH, record->bytes, record->size);
  search->queued++;
  for (size_t at = sizeof(Branch); at < record->size; at += sizeof(Choice)) {
    search->has_poll_branches |= ((const Choice *)(record->bytes + at))->kind == CHOICE_RESULT;
  }
}

// The outcomes so far stand, for each came from a run that needed no more than it had.
static void meet_needs(Search *search, const Needs *needs) {
  Needs *met = &search->plan.needs;
  bool wants_input = needs->input && !met->input && search->options->shares_input;
  *met = (Needs){met->contested | needs->contested, met->solitude || needs->solitude,
                 met->input || needs->input};
  start_from_root(search);
  if (wants_input && !crew_share_input(search->crew)) {
    add_gap(search, "standard input had not ended, so the script was given what there was\n");
  }
}

// Returns whether the run has an outcome.
static bool read_report(Search *search, const Remains *remains) {
  Exploration *result = search->result;
  Record record;
  bool is_whole = false;
  for (size_t position = 0; records_next(&remains->records, &position, &record);) {
    is_whole = record.type == RECORD_END;
    switch (record.type) {
      case RECORD_BRANCH: add_branch(search, &record); break;
      case RECORD_GAP: outcomes_add_line(&result->gaps, record.bytes, record.size); break;
      case RECORD_OUTSIDE: outcomes_add_line(&result->outside, record.bytes, record.size); break;
      case RECORD_NOTE: outcomes_add_line(&result->notes, record.bytes, record.size); break;
      case RECORD_READS_CLOCK: search->reads_clock = true; break;
      case RECORD_USES_SEED: result->uses_seed = true; break;
      case RECORD_NEEDS: meet_needs(search, (const Needs *)record.bytes); return false;
      case RECORD_REFUSAL:
        buffer_append(&result->failure, record.bytes, record.size);
        search->is_over = true;
        return false;
      default: break;
    }
  }
  if (!is_whole && !remains->was_stopped) add_gap(search, "a run ended before it could report\n");
  return true;
}

static void note_new_outcome(Search *search, bool is_probe) {
  const Exploration *result = search->result;
  Ending ending = result->outcomes[result->outcome_count - 1].ending;
  if (ending == ENDING_CUT) {
    add_gap(search, "a run did not end, and was cut short\n");
    search->is_over = result->outcome_count == 1;  // it would only be the same again
  }
  if (ending == ENDING_WAITING) {
    static const char line[] = "whoever the script waits for in the end, such as a client\n";
    outcomes_add_line(&search->result->outside, line, strlen(line));
  }
  if (is_probe && result->gaps.length == 0) {
    search->is_unsteady = true;
    search->result->is_only_unsteady = result->outcome_count == 2;
    add_gap(
        search,
        search->reads_clock
            ? "the outcome depends on what the clock reads, and not every reading was tried\n"
            : "the script prints something that differs from run to run, such as a file's time\n");
  }
  if (result->outcome_count >= MOST_OUTCOMES || search->sorter.size > MOST_BYTES) {
    give_up(search, "there are too many outcomes to keep\n");
  }
}

static void collect_run(Search *search) {
  int worker = (int)(search->collected % (uint64_t)search->width);
  while (!crew_wait(search->crew, worker)) show_progress(search);
  if (crew_is_interrupted(search->crew)) {
    give_up(search, "it was interrupted\n");
    return;
  }
  Remains remains;
  crew_collect(search->crew, worker, &remains);
  search->collected++;
  if (read_report(search, &remains)) {
    bool is_repeat = search->is_probe[worker] && probes_wanted(search) <= 1;
    search->result->runs += !is_repeat;
    Schedule model = {search->plan.delay_ms, search->plan.seed, search->plan.needs.input};
    if (outcomes_add(&search->sorter, search->result, model, &remains))
      note_new_outcome(search, search->is_probe[worker]);
  }
  remains_free(&remains);
}

// ---- The search ----

static bool has_work_left(const Search *search) {
  return search->queued > 0 || search->collected < search->started ||
         (search->result->gaps.length == 0 && search->probes < probes_wanted(search));
}

static void run_all(Search *search) {
  const ExploreOptions *options = search->options;
  start_from_root(search);
  while (!search->is_over) {
    while (start_run(search)) continue;
    if (search->is_over || search->collected == search->started) break;
    collect_run(search);
    show_progress(search);

    if (!search->is_over && elapsed_ms(search) >= (uint64_t)options->most_seconds * 1000) {
      if (has_work_left(search)) add_gap(search, "its time ran out (--timeout)\n");
      return;
    }
    bool is_large =
        search->collected >= RUNS_BEFORE_SPLITTING && search->queued > RUNS_BEFORE_SPLITTING / 4;
    if (is_large && search->has_poll_branches && !search->plan.splits_polls) {
      search->plan.splits_polls = true;
      start_from_root(search);
    }
  }
  if (!search->is_over && has_work_left(search))
    add_gap(search, "it had made all the runs that it may (--runs)\n");
}

static Plan plan_for(const ExploreOptions *options) {
  return (Plan){RUN_REPLAY, options->delay_ms, options->seed, options->most_seconds,
                options->allowed};
}

// Only the module loader knows all that a name may stand for, so it has been left to try.
static bool is_script_missing(const ExploreOptions *options, Outcome *outcome) {
  const char *name = options->script[0];
  return name[0] != '-' && outcome->output.length == 0 &&
         file_run(&(FileRequest){FILE_STAT, name}) < 0 &&
         strstr(buffer_string(&outcome->errors), "requireStack: []");
}

static void conclude(const Search *search) {
  Exploration *result = search->result;
  if (result->outcome_count == 0 && result->failure.length == 0) {
    buffer_append_string(&result->failure, "stopped before any run had ended\n");
  }
  if (result->outcome_count == 1 && is_script_missing(search->options, &result->outcomes[0])) {
    buffer_printf(&result->failure, "cannot find the script %s\n", search->options->script[0]);
  }
  result->is_complete = result->gaps.length == 0 && result->failure.length == 0;
  if (search->reads_clock && result->is_complete) {
    buffer_append_string(&result->notes,
                         "The script reads the clock. It began at 2026-01-01, and its readings "
                         "were varied at random, not one by one.\n");
  }
  if (result->uses_seed) {
    buffer_printf(&result->notes,
                  "Random numbers had the seed %lu. Another --seed may give other outcomes.\n",
                  (unsigned long)search->options->seed);
  }
}

bool explore_search(const ExploreOptions *options, Exploration *result) {
  *result = (Exploration){0};
  Search search = {options, result, crew_open(options, &result->failure), .plan = plan_for(options),
                   .began_ns = system_monotonic_ns()};
  if (!search.crew) return false;
  run_all(&search);
  abandon_runs(&search);
  crew_close(search.crew);
  if (search.shown_ms && self_is_terminal(STDERR_FILENO)) fputs("\r\x1b[K", stderr);

  conclude(&search);
  sorter_free(&search.sorter);
  buffer_free(&search.queue);
  return result->failure.length == 0;
}

// ---- One run ----

static bool run_once(Crew *crew, const Plan *plan, const Schedule *schedule, Buffer *report) {
  Buffer branch = {0}, records = {0}, failure = {0};
  buffer_append(&branch, &(Branch){0}, sizeof(Branch));
  buffer_append(&branch, schedule->choices.bytes, schedule->choices.length);
  records_add(&records, RECORD_PLAN, plan, sizeof *plan);
  records_add(&records, RECORD_BRANCH, branch.bytes, branch.length);
  bool has_run = crew_start(crew, 0, &records, &failure);
  buffer_free(&branch);
  buffer_free(&records);
  buffer_free(&failure);
  if (!has_run) return false;

  while (!crew_wait(crew, 0)) continue;
  Remains remains;
  crew_collect(crew, 0, &remains);
  Record record;
  for (size_t position = 0; records_next(&remains.records, &position, &record);) {
    if (record.type == RECORD_REPORT) buffer_append(report, record.bytes, record.size);
    if (record.type == RECORD_REFUSAL) has_run = false;
  }
  remains_free(&remains);
  return has_run && !remains.was_stopped;
}

bool explore_record(const ExploreOptions *options, const char *id, Buffer *report) {
  Schedule schedule;
  Buffer failure = {0};
  Crew *crew = schedule_parse(id, &schedule) ? NULL : crew_open(options, &failure);
  bool has_run = false;
  if (crew) {
    Plan plan = plan_for(options);
    plan.seed = schedule.seed;
    if (schedule.has_input && options->shares_input) crew_share_input(crew);
    has_run = run_once(crew, &plan, &schedule, report);
    crew_close(crew);
  }
  buffer_free(&schedule.choices);
  buffer_free(&failure);
  return has_run;
}
