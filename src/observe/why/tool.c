#include "observe/why/tool.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/binding.h"
#include "engine/text.h"
#include "observe/why/survey.h"

static struct {
  ExploreOptions options;
  char *watched;
} tool;

static char *copy_text(duk_context *ctx, duk_idx_t index) {
  size_t size;
  const char *text = text_get(ctx, index, &size);
  Buffer copy = {0};
  buffer_append(&copy, text, size);
  return buffer_string(&copy);
}

static duk_ret_t return_json(duk_context *ctx, Buffer *json) {
  text_push_string(ctx, buffer_string(json));
  buffer_free(json);
  duk_json_decode(ctx, -1);
  return 1;
}

static duk_ret_t read_option(duk_context *ctx) {
  char *word = copy_text(ctx, 0);
  duk_push_boolean(ctx, explore_read_option(&tool.options, word));
  free(word);
  return 1;
}

static void forget_script(void) {
  for (char **word = tool.options.script; word && *word; word++) free(*word);
  free(tool.options.script);
  free(tool.watched);
}

static duk_ret_t search(duk_context *ctx) {
  forget_script();
  size_t count = duk_get_length(ctx, 0);
  tool.options.script = memory_allocate_zeroed((count + 1) * sizeof(char *));
  for (size_t i = 0; i < count; i++) {
    duk_get_prop_index(ctx, 0, (duk_uarridx_t)i);
    tool.options.script[i] = copy_text(ctx, -1);
    duk_pop(ctx);
  }
  tool.watched = copy_text(ctx, 1);
  tool.options.shares_input = duk_to_boolean(ctx, 2);

  Exploration exploration;
  ExploreOptions options = tool.options;
  uint32_t most_runs = duk_opt_uint(ctx, 3, UINT32_MAX);
  if (most_runs < options.most_runs) options.most_runs = most_runs;
  survey_search(options, tool.watched, &exploration);
  Buffer json = {0};
  survey_append(&json, &tool.options, &exploration, exploration.outcome_count);
  exploration_free(&exploration);
  return return_json(ctx, &json);
}

static duk_ret_t record(duk_context *ctx) {
  Buffer json = {0};
  survey_append_record(&json, &tool.options, duk_require_string(ctx, 0), tool.watched);
  return return_json(ctx, &json);
}

void tool_push(duk_context *ctx) {
  static const Method methods[] = {
      {"readOption", read_option, 1}, {"search", search, 4}, {"record", record, 1}, {0}};
  tool.options = explore_defaults;
  tool.options.shows_progress = true;
  duk_push_object(ctx);
  binding_define_methods(ctx, -1, methods);
  binding_set_text(ctx, -1, "optionsHelp", explore_options_help);
}
