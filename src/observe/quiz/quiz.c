#include "observe/quiz/quiz.h"

#include "observe/why/tool.h"

extern const char quiz_puzzles_json[];

int quiz_command(char **words) {
  tool_run("observe/quiz/quiz.js", words, quiz_puzzles_json);
}
