#include "observe/quiz/quiz.h"

#include "engine/binding.h"
#include "observe/why/tool.h"

extern const char quiz_puzzles_json[];

void quiz_push_tool(duk_context *ctx) {
  tool_push(ctx);
  binding_set_text(ctx, -1, "puzzles", quiz_puzzles_json);
}
