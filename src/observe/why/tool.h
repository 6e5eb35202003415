// Runs a command that is written in JavaScript, on Rondo itself, with the explorer at its service.
// The script that it asks about never runs in this process.
#pragma once

// Calls the `main` of an embedded module with a Tool (tool.d.ts). `words` are those after the
// command's name, and `data` is any text that the module needs.
_Noreturn void tool_run(const char *module, char **words, const char *data);

// `rondo why`.
int why_command(char **words);
