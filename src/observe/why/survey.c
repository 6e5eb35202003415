#include "observe/why/survey.h"

#include "observe/json.h"
#include "observe/why/witness.h"

static void append_outcome(Buffer *out, const ExploreOptions *options, const Outcome *outcome) {
  buffer_printf(out, "{\"exitCode\":%d", outcome->exit_code);
  json_add_string(out, "ending", ending_name(outcome->ending));
  json_add_string(out, "schedule", outcome->schedule);
  json_add_string(out, "choices", outcome->choices);
  json_add_bytes(out, "output", &outcome->output);
  json_add_bytes(out, "errors", &outcome->errors);
  json_add_bytes(out, "moments", &outcome->report);
  Buffer replay = {0};
  explore_describe_replay(options, NULL, outcome->schedule, &replay);
  json_add_bytes(out, "replay", &replay);
  buffer_free(&replay);
  buffer_append_byte(out, '}');
}

void survey_append(Buffer *out, const ExploreOptions *options, const Exploration *exploration,
                   size_t count) {
  buffer_printf(out, "{\"runs\":%llu", (unsigned long long)exploration->runs);
  json_add_integer(out, "outcomeCount", (int64_t)exploration->outcome_count);
  json_add_boolean(out, "isProof", exploration_is_proof(exploration));
  json_add_bytes(out, "gaps", &exploration->gaps);
  json_add_bytes(out, "outside", &exploration->outside);
  json_add_bytes(out, "notes", &exploration->notes);
  json_add_bytes(out, "failure", &exploration->failure);
  Buffer model = {0};
  explore_describe_model(options, &model);
  json_add_bytes(out, "model", &model);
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
