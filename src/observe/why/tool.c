#include "observe/why/tool.h"

#include <stdlib.h>

#include "builtins/runtime.h"
#include "engine/binding.h"
#include "engine/embedded.h"
#include "engine/text.h"
#include "observe/why/survey.h"

static struct {
  const char *module;
  char **words;
  const char *data;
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

static duk_ret_t call_main(duk_context *ctx) {
  static const Method methods[] = {
      {"readOption", read_option, 1}, {"search", search, 4}, {"record", record, 1}, {0}};
  embedded_require(ctx, tool.module);
  duk_push_literal(ctx, "main");
  duk_push_object(ctx);
  binding_define_methods(ctx, -1, methods);
  binding_set_text(ctx, -1, "optionsHelp", explore_options_help);
  binding_set_text(ctx, -1, "data", tool.data);
  duk_push_array(ctx);
  for (duk_uarridx_t i = 0; tool.words[i]; i++) {
    text_push_string(ctx, tool.words[i]);
    duk_put_prop_index(ctx, -2, i);
  }
  duk_put_prop_literal(ctx, -2, "words");
  duk_call_prop(ctx, -3, 1);
  return 0;
}

static void define_entry(void) {
  binding_push_function(engine.ctx, &(Method){"$$tool", call_main});
  binding_define_intrinsic(engine.ctx, "$$tool");
}

void tool_run(const char *module, char **words, const char *data) {
  static char *command[] = {"rondo", NULL};
  tool.module = module;
  tool.words = words;
  tool.data = data;
  tool.options = explore_defaults;
  tool.options.shows_progress = true;
  runtime_run(&(Program){.kind = PROGRAM_EVAL,
                         .text = "$$tool()",
                         .command = command,
                         .first_option = 1,
                         .first_argument = 1,
                         .start_tools = define_entry});
}

int why_command(char **words) {
  tool_run("observe/why/why.js", words, "");
}
