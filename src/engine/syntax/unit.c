#include "engine/syntax/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/syntax/characters.h"

enum { ARENA_BLOCK_SIZE = 32 * 1024, FIRST_BUCKET_COUNT = 256 };

typedef struct ArenaBlock {
  struct ArenaBlock *previous;
  char space[];
} ArenaBlock;

Text text_of(const char *string) {
  return (Text){string, strlen(string)};
}

bool text_is(Text text, const char *string) {
  return text.length == strlen(string) && memcmp(text.bytes, string, text.length) == 0;
}

int text_length_for_message(Text text) {
  int length = 120;
  if (text.length <= (size_t)length) return (int)text.length;
  while (length > 0 && !cesu8_starts_unit(text.bytes[length])) length--;
  return length;
}

void unit_open(Unit *unit, const SyntaxInput *input, SyntaxProblem *problem) {
  *unit = (Unit){.input = input, .problem = problem, .bucket_count = FIRST_BUCKET_COUNT};
  unit->buckets = unit_allocate(unit, FIRST_BUCKET_COUNT * sizeof(Name *));
  for (TokenType word = TOKEN_BREAK; word < TOKEN_TYPE_COUNT; word++) {
    unit->words[word] = unit_name(unit, text_of(token_spellings[word]));
    unit->words[word]->word = word;
  }
}

void unit_close(Unit *unit) {
  while (unit->blocks) {
    ArenaBlock *block = unit->blocks;
    unit->blocks = block->previous;
    free(block);
  }
  buffer_free(&unit->scratch);
}

void *unit_allocate(Unit *unit, size_t size) {
  size = (size + sizeof(void *) - 1) & ~(sizeof(void *) - 1);
  if (size >= unit->free_size) {
    unit->free_size = size > ARENA_BLOCK_SIZE ? size : ARENA_BLOCK_SIZE;
    ArenaBlock *block = memory_allocate_zeroed(sizeof(ArenaBlock) + unit->free_size);
    block->previous = unit->blocks;
    unit->blocks = block;
    unit->free_space = block->space;
  }
  void *memory = unit->free_space;
  unit->free_space += size;
  unit->free_size -= size;
  return memory;
}

Text unit_take_scratch(Unit *unit) {
  size_t length = unit->scratch.length;
  char *bytes = unit_allocate(unit, length);
  if (length > 0) memcpy(bytes, unit->scratch.bytes, length);
  unit->scratch.length = 0;
  return (Text){bytes, length};
}

static void insert_name(Unit *unit, Name *name) {
  Name **bucket = &unit->buckets[name->hash & (unit->bucket_count - 1)];
  name->next_in_bucket = *bucket;
  *bucket = name;
}

static void grow_name_table(Unit *unit) {
  Name **old_buckets = unit->buckets;
  size_t old_count = unit->bucket_count;
  unit->bucket_count *= 4;
  unit->buckets = unit_allocate(unit, unit->bucket_count * sizeof(Name *));
  for (size_t i = 0; i < old_count; i++) {
    for (Name *name = old_buckets[i], *next; name; name = next) {
      next = name->next_in_bucket;
      insert_name(unit, name);
    }
  }
}

Name *unit_name(Unit *unit, Text text) {
  uint32_t hash = 2166136261U;  // FNV-1a
  for (size_t i = 0; i < text.length; i++) hash = (hash ^ (uint8_t)text.bytes[i]) * 16777619U;

  Name *name = unit->buckets[hash & (unit->bucket_count - 1)];
  for (; name; name = name->next_in_bucket) {
    if (name->hash == hash && name->text.length == text.length &&
        memcmp(name->text.bytes, text.bytes, text.length) == 0) {
      return name;
    }
  }
  if (++unit->name_count > unit->bucket_count) grow_name_table(unit);
  name = unit_allocate(unit, sizeof(Name));
  *name = (Name){.text = text, .hash = hash, .word = TOKEN_NAME};
  insert_name(unit, name);
  return name;
}

Name *unit_make_up_name(Unit *unit, const char *stem) {
  buffer_printf(&unit->scratch, "%%%s%u", stem, ++unit->made_up_count);
  return unit_name(unit, unit_take_scratch(unit));
}

// Stops at the end of the line.
static int count_code_units(const char *from, const char *to) {
  int count = 0;
  for (; from < to && !line_break_length(from); from++) count += cesu8_starts_unit(*from);
  return count;
}

static void locate_problem(Unit *unit, Span where) {
  const char *source = unit->input->source;
  const char *line_start = source;
  unit->problem->line = 1;
  for (const char *at = source; at < source + where.start;) {
    int length = line_break_length(at);
    at += length ? length : 1;
    if (length) {
      unit->problem->line++;
      line_start = at;
    }
  }
  unit->problem->column = count_code_units(line_start, source + where.start);
  unit->problem->width = count_code_units(source + where.start, source + where.end);
}

void unit_fail(Unit *unit, Span where, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(unit->problem->message, sizeof unit->problem->message, format, arguments);
  va_end(arguments);
  locate_problem(unit, where);
  longjmp(unit->on_failure, 1);
}

void unit_fail_nesting(Unit *unit, Span where) {
  unit->problem->is_limit = true;
  where.end = where.start + 1 < where.end ? where.start + 1 : where.end;
  unit_fail(unit, where, "Source code is nested too deeply (the limit is %d levels)", MAX_NESTING);
}
