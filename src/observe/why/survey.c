#include "observe/why/survey.h"

#include "observe/json.h"
#include "observe/why/witness.h"

static void add_text(Buffer *out, const char *name, const Buffer *text) {
  json_add_name(out, name);
  json_append_string(out, text->length > 0 ? text->bytes : "", text->length);
}

static void append_outcome(Buffer *out, const ExploreOptions *options, const Outcome *outcome) {
  static const char *const endings[] = {[ENDING_EXIT] = "exit",
                                        [ENDING_SIGNAL] = "signal",
                                        [ENDING_WAITING] = "waiting",
                                        [ENDING_CUT] = "cut"};
  buffer_printf(out, "{\"exitCode\":%d", outcome->exit_code);
  json_add_string(out, "ending", endings[outcome->ending]);
  json_add_string(out, "schedule", outcome->schedule);
  json_add_string(out, "choices", outcome->choices);
  add_text(out, "output", &outcome->output);
  add_text(out, "errors", &outcome->errors);
  add_text(out, "moments", &outcome->report);
  Buffer replay = {0};
  explore_describe_replay(options, NULL, outcome->schedule, &replay);
  add_text(out, "replay", &replay);
  buffer_free(&replay);
  buffer_append_byte(out, '}');
}

void survey_append(Buffer *out, const ExploreOptions *options, const Exploration *exploration,
                   size_t count) {
  buffer_printf(out, "{\"runs\":%llu", (unsigned long long)exploration->runs);
  json_add_integer(out, "outcomeCount", (int64_t)exploration->outcome_count);
  json_add_boolean(out, "isProof", exploration_is_proof(exploration));
  add_text(out, "gaps", &exploration->gaps);
  add_text(out, "outside", &exploration->outside);
  add_text(out, "notes", &exploration->notes);
  add_text(out, "failure", &exploration->failure);
  Buffer model = {0};
  explore_describe_model(options, &model);
  add_text(out, "model", &model);
  buffer_free(&model);

  buffer_append_string(out, ",\"outcomes\":[");
  for (size_t i = 0; i < count; i++) {
    if (i > 0) buffer_append_byte(out, ',');
    append_outcome(out, options, &exploration->outcomes[i]);
  }
  buffer_append_string(out, "]}");
}

void survey_search(ExploreOptions options, const char *watched, Exploration *exploration) {
  Buffer orders = {0};
  buffer_printf(&orders, WITNESS_OPTION "%c%s", WITNESS_MOMENTS, watched);
  options.tool = (const char *const[]){"view", buffer_string(&orders), NULL};
  explore_search(&options, exploration);
  buffer_free(&orders);
}

void survey_append_record(Buffer *out, const ExploreOptions *options, const char *schedule,
                          const char *watched) {
  Buffer orders = {0};
  buffer_printf(&orders, WITNESS_OPTION "%c%s", watched ? WITNESS_BOTH : WITNESS_RECORD,
                watched ? watched : "");
  ExploreOptions witnessed = *options;
  witnessed.tool = (const char *const[]){"view", buffer_string(&orders), NULL};
  size_t start = out->length;
  // A run that was killed before it could exit leaves no whole record.
  bool is_whole = explore_record(&witnessed, schedule, out) && out->length > start + 2 &&
                  out->bytes[out->length - 2] == '}' && out->bytes[out->length - 1] == '\n';
  if (!is_whole) {
    out->length = start;
    buffer_append_string(out, "null");
  }
  buffer_free(&orders);
}
