// `rondo quiz`. The work is done in quiz.js.
#pragma once

int quiz_command(char **words);
