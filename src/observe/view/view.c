// The page is page/, and what it shows is JSON inside it: one record (record.h), or a survey
// (why/survey.h) and a record for each outcome. All of the user's text travels in that JSON with
// `<` escaped, so it can end no element.

#include "observe/view/view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/option.h"
#include "builtins/process/self.h"
#include "builtins/runtime.h"
#include "observe/interrupt.h"
#include "observe/json.h"
#include "observe/trace/trace.h"
#include "observe/view/record.h"
#include "observe/why/survey.h"
#include "observe/why/witness.h"

enum { MOST_OUTCOMES = 24, MOST_BYTES_OF_RECORDS = 64 << 20 };

extern const char viewer_page_html[], viewer_theme_css[], viewer_layout_css[], viewer_panels_css[],
    viewer_outcomes_css[], viewer_dom_js[], viewer_fold_js[], viewer_main_js[], viewer_model_js[],
    viewer_outcomes_js[], viewer_panels_js[], viewer_pool_js[], viewer_ring_js[],
    viewer_sentences_js[], viewer_source_js[], viewer_timeline_js[];

static const char *const scripts[][2] = {
    {"dom", viewer_dom_js},       {"fold", viewer_fold_js},
    {"model", viewer_model_js},   {"outcomes", viewer_outcomes_js},
    {"panels", viewer_panels_js}, {"pool", viewer_pool_js},
    {"ring", viewer_ring_js},     {"sentences", viewer_sentences_js},
    {"source", viewer_source_js}, {"timeline", viewer_timeline_js},
    {"main", viewer_main_js},
};

static struct {
  const char *title;
  const char *path;
  int descriptor;
  const char *witness;  // this process is one of the explorer's runs, and has these orders
  bool explores;
  const char *search_option;  // the first that was given
  ExploreOptions search;
} view;

static void begin_page(Buffer *page) {
  buffer_printf(page, "%s<style>\n%s%s%s%s</style>\n", viewer_page_html, viewer_theme_css,
                viewer_layout_css, viewer_panels_css, viewer_outcomes_css);
  buffer_append_string(page, "<script id=\"record\" type=\"application/json\">{\"title\":");
  json_append_string(page, view.title, strlen(view.title));
  json_add_boolean(page, "isUnfolded", trace_is_unfolded());
  buffer_append_string(page, ",\"records\":[");
}

// Writes it and frees it. Returns whether that went well.
static bool finish_page(Buffer *page) {
  buffer_append_string(page, "}</script>\n");
  for (size_t i = 0; i < COUNT_OF(scripts); i++) {
    buffer_printf(page, "<script>define('./%s.js', (module) => {\n%s});</script>\n", scripts[i][0],
                  scripts[i][1]);
  }
  buffer_append_string(page, "<script>require('./main.js');</script>\n");
  int error = self_write_all(view.descriptor, page->bytes, page->length);
  buffer_free(page);
  if (error) fprintf(stderr, "rondo: cannot write %s: %s\n", view.path, error_message(error));
  return !error;
}

static void write_run(void) {
  Buffer page = {0};
  begin_page(&page);
  record_append(&page);
  buffer_append_byte(&page, ']');
  if (!finish_page(&page)) return;
  if (record_count_left_out() > 0) {
    fprintf(stderr, "rondo: wrote %s, with the first %llu events; %llu more were left out\n",
            view.path, (unsigned long long)record_count_kept(),
            (unsigned long long)record_count_left_out());
  } else {
    fprintf(stderr, "rondo: wrote %s\n", view.path);
  }
}

// What would follow `rondo` to run this program plainly.
static char **script_words(void) {
  const Program *program = &runtime.program;
  char **arguments = program->command + program->first_argument;
  if (program->kind == PROGRAM_FILE) return arguments;
  if (program->kind != PROGRAM_EVAL && program->kind != PROGRAM_PRINT)
    option_refuse(NULL, "--explore needs a script that it can run again: a file, or -e", NULL);
  static Buffer words;
  const char *start[] = {program->kind == PROGRAM_EVAL ? "-e" : "-p", program->text};
  buffer_append(&words, start, sizeof start);
  do buffer_append(&words, arguments, sizeof *arguments);
  while (*arguments++);
  return (char **)words.bytes;
}

// The file is opened only after the search, so that one which fails leaves the last page alone.
static int write_outcomes(int (*open)(const char *path)) {
  if (!view.search_option) view.search = explore_defaults;
  view.search.script = script_words();
  view.search.shares_input = view.search.shows_progress = true;
  Exploration found;
  if (!explore_search(&view.search, &found)) {
    fprintf(stderr, "rondo: %s", buffer_string(&found.failure));
    exploration_free(&found);
    return EXIT_NO_ANSWER;
  }
  view.descriptor = open(view.path);

  Buffer page = {0};
  begin_page(&page);
  size_t shown = 0;
  for (;
       shown < found.outcome_count && shown < MOST_OUTCOMES && page.length < MOST_BYTES_OF_RECORDS;
       shown++) {
    if (shown > 0) buffer_append_byte(&page, ',');
    survey_append_record(&page, &view.search, found.outcomes[shown].schedule, NULL);
  }
  buffer_append_string(&page, "],\"survey\":");
  survey_append(&page, &view.search, &found, shown);
  bool is_written = finish_page(&page);
  if (is_written) {
    fprintf(stderr, "rondo: wrote %s, with %llu of %llu outcome%s%s\n", view.path,
            (unsigned long long)shown, (unsigned long long)found.outcome_count,
            found.outcome_count == 1 ? "" : "s",
            found.is_complete ? "" : "; the search is incomplete");
  }
  exploration_free(&found);
  return is_written ? EXIT_SUCCESS : EXIT_FAILURE;
}

bool view_read_option(const char *word) {
  if (option_is(word, "--explore")) return view.explores = true;
  if (option_value(word, WITNESS_OPTION)) {
    view.witness = option_value(word, WITNESS_OPTION);
    return true;
  }
  if (!view.search_option) view.search = explore_defaults;
  if (!explore_read_option(&view.search, word)) return false;
  if (!view.search_option) view.search_option = word;
  return true;
}

bool view_explores(void) {
  return view.explores;
}

void view_start(const char *title, const char *path, int (*open)(const char *path)) {
  if (view.witness) {
    witness_start(view.witness);
    return;
  }
  view.title = title;
  view.path = path;
  if (view.explores) exit(write_outcomes(open));
  if (view.search_option)
    option_refuse(NULL, "this option goes with --explore", view.search_option);
  view.descriptor = open(path);
  record_start(write_run);
  interrupt_watch();
}
