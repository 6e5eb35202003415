// The decisions about files: when two operations touch the same one, which acts first.
//
// A job acts at some time between its submission and its callback. That time makes a difference
// only against another operation on the same file, of which one changes it. So a job acts as late
// as it can, and whenever an operation is about to, the jobs that collide with it may go first.
#pragma once

#include "io/file.h"

// For any file operation, on the pool or not, just before it acts.
void files_before(const FileRequest *request);

// Whether the operation changes a file or a name.
bool files_changes(const FileRequest *request);

// Whether the job is a trip of a readFile or a writeFile; and whether it is one that the search
// need not hold back, because it runs no JavaScript and nothing else touches its file.
bool files_is_trip(const Job *job);
bool files_is_silent(const Job *job);

// Just before a job that has acted calls back.
void files_note_delivery(const Job *job);

// Appends "the stat of notes.txt".
void files_describe(const FileRequest *request, bool is_job, Buffer *words);
