#include "engine/library/regexp/translate.h"

#include <string.h>

// PCRE2's limits, and ours on what nested repeats may grow into.
enum { LARGEST_COUNT = 65535, MOST_CHECKS = 256, LONGEST_TRANSLATION = 1 << 24 };

// PCRE2 copies a group for each round that a count allows. Past both of these, that is too much.
enum { MANY_ROUNDS = 1000, LONGEST_UNROLLED = 1 << 19 };

// Copies that come to more than this are calls of one subroutine, unless a call is as long.
enum { LONGEST_COPIES = 1 << 15, CALL_LENGTH = 16, MOST_CALLS = 2000 };

typedef struct {
  Translation result;
  const Term *root;
  unsigned flags;
  bool wide, reversed;
  int slots;
  int condition;    // under which the term being written takes part
  bool in_loop;     // it may run again, and leave old captures behind
  uint64_t copied;  // about how much text PCRE2 will add, as it copies groups
  Buffer subroutines;
  int subroutine_count;
} Translator;

static void write_term(Translator *translator, const Term *term);

static void put(Translator *translator, const char *text) {
  buffer_append_string(&translator->result.text, text);
}

// Appends to one of the translation's arrays, and returns the index.
static int append(Buffer *array, const void *element, size_t size) {
  buffer_append(array, element, size);
  return (int)(array->length / size) - 1;
}

static int write_mark(Translator *translator) {
  put(translator, "()");
  return ++translator->slots;
}

static int write_check(Translator *translator, Check check) {
  check.place = (Place){translator->result.origins.length / sizeof(Origin), translator->slots};
  int number = append(&translator->result.checks, &check, sizeof check);
  if (number >= MOST_CHECKS) translator->result.is_too_large = true;
  buffer_printf(&translator->result.text, "(?C%d)", number);
  return number;
}

// Puts what is written next under one more condition. The caller restores translator->condition.
static int assume(Translator *translator, Condition condition) {
  condition.outer = translator->condition;
  translator->condition = append(&translator->result.conditions, &condition, sizeof condition);
  return translator->condition;
}

static Condition *condition_at(const Translator *translator, int index) {
  return &((Condition *)translator->result.conditions.bytes)[index];
}

// Marks the end of the choice or repeat that began at `entry`, for the conditions on it.
static void write_exit(Translator *translator, int entry) {
  int exit = write_mark(translator);
  // They were made since the entry, so after any condition whose own mark is older.
  for (int i = (int)(translator->result.conditions.length / sizeof(Condition)); i-- > 0;) {
    Condition *condition = condition_at(translator, i);
    if (condition->mark < entry) break;
    if (condition->entry == entry) condition->exit = exit;
  }
}

static void add_origin(Translator *translator, const Term *term, int slot, int check) {
  Origin origin = {term, slot, translator->condition, (size_t)check};
  append(&translator->result.origins, &origin, sizeof origin);
}

// Writes a set, and frees it.
static void write_set(Translator *translator, CharacterSet *set, bool negated) {
  characters_write(set, negated, translator->wide ? LAST_CHARACTER : LAST_ASCII,
                   &translator->result.text);
  characters_free(set);
}

// PCRE2's idea of case is not JavaScript's, so a set lists the other cases itself.
static void write_characters(Translator *translator, const Term *term) {
  CharacterSet set = {0};
  characters_add_set(&set, &term->set);
  if (term->kind == TERM_CHARACTER) characters_add(&set, term->value, term->value);
  if (translator->flags & FLAG_IGNORE_CASE) {
    bool unicode = translator->flags & FLAGS_BY_CODE_POINT;
    if (!translator->wide && !unicode) characters_clip(&set, LAST_ASCII);  // much the quicker fold
    characters_fold_case(&set, unicode);
  }
  write_set(translator, &set, term->negated);
}

static bool folds_unicode(const Translator *translator) {
  return translator->flags & FLAG_IGNORE_CASE && translator->flags & FLAGS_BY_CODE_POINT;
}

// Writes `opening`, the set of an escape or its complement, and a closing parenthesis.
static void write_peek(Translator *translator, const char *opening, char escape, bool negated) {
  CharacterSet set = {0};
  characters_add_escape(&set, escape, folds_unicode(translator));
  put(translator, opening);
  write_set(translator, &set, negated);
  put(translator, ")");
}

static void write_anchor(Translator *translator, const Term *term) {
  bool is_start = (term->kind == TERM_START) != translator->reversed;
  if (translator->flags & FLAG_MULTILINE) {
    write_peek(translator, is_start ? "(?<!" : "(?!", '\n', true);
  } else {
    put(translator, is_start ? "\\A" : "\\z");
  }
}

static void write_boundary(Translator *translator, const Term *term) {
  if (!translator->wide || !folds_unicode(translator)) {
    put(translator, term->negated ? "\\B" : "\\b");
    return;
  }
  // Here JavaScript has two more word characters than PCRE2.
  write_peek(translator, "(?:(?<=", 'w', false);
  write_peek(translator, term->negated ? "(?=" : "(?!", 'w', false);
  write_peek(translator, "|(?<!", 'w', false);
  write_peek(translator, term->negated ? "(?!" : "(?=", 'w', false);
  put(translator, ")");
}

// Only groups that are already written count: one that closes later has captured nothing yet, or
// has been forgotten, and a reference to it matches the empty string.
static void write_reference(Translator *translator, const Term *term) {
  const Origin *origins = (const Origin *)translator->result.origins.bytes;
  size_t count = translator->result.origins.length / sizeof *origins;
  while (count > 0 && !origin_gives(&origins[count - 1], term->value)) count--;
  if (count == 0 && term_has_group(translator->root, term->value)) return;

  bool ignores_case = translator->flags & FLAG_IGNORE_CASE;
  const Origin *origin = count > 0 ? &origins[count - 1] : NULL;
  if (origin && origin->term->kind == TERM_GROUP && origin->condition == NO_CONDITION &&
      !(ignores_case && translator->wide)) {
    buffer_printf(&translator->result.text, ignores_case ? "(?i:\\g{%d})" : "\\g{%d}",
                  origin->slot);
    return;
  }
  // PCRE2 does not know the capture, or how to compare it, so it asks about each character.
  int mark = write_mark(translator);
  put(translator, "(?:");
  write_check(translator, (Check){CHECK_REFERENCE_NEXT, mark, .term = term});
  put(translator, ".)*+");
  write_check(translator, (Check){CHECK_REFERENCE_END, mark, .term = term});
}

static void write_sequence(Translator *translator, const Term *sequence) {
  if (translator->reversed) {
    for (const Term *term = sequence->last; term; term = term->previous) {
      write_term(translator, term);
    }
  } else {
    for (const Term *term = sequence->first; term; term = term->next) write_term(translator, term);
  }
}

static bool may_keep_old_captures(const Translator *translator, const Term *term) {
  return translator->in_loop && term->first_group;
}

// `entry` is the mark before the choice, if it needs one.
static void write_alternatives(Translator *translator, const Term *choice, int entry) {
  int outer = translator->condition;
  for (const Term *alternative = choice->first; alternative; alternative = alternative->next) {
    bool is_marked = may_keep_old_captures(translator, alternative);
    if (is_marked) assume(translator, (Condition){IF_CHOSEN, entry, write_mark(translator)});
    write_term(translator, alternative);
    if (is_marked)
      condition_at(translator, translator->condition)->mark_exit = write_mark(translator);
    translator->condition = outer;
    if (alternative->next) put(translator, "|");
  }
}

static bool has_fixed_length(const Term *term) {
  return term->shortest == term->longest && term->longest < LARGEST_COUNT;
}

// PCRE2 10.42's JIT takes a choice for one length when it skips ahead over the repeat after it, and
// so misses /(?:|cc)a*b/ in "ccb". An empty lookahead ends that analysis.
static void write_after(Translator *translator, const Term *term) {
  if (term->kind == TERM_CHOICE && !has_fixed_length(term)) put(translator, "(?=)");
}

static void write_choice(Translator *translator, const Term *choice) {
  int entry = may_keep_old_captures(translator, choice) ? write_mark(translator) : 0;
  put(translator, "(?:");
  write_alternatives(translator, choice, entry);
  put(translator, ")");
  write_after(translator, choice);
  if (entry) write_exit(translator, entry);
}

static void write_enclosed(Translator *translator, const char *opening, const Term *body) {
  put(translator, opening);
  if (body->kind == TERM_CHOICE && !may_keep_old_captures(translator, body)) {
    write_alternatives(translator, body, 0);
  } else {
    write_term(translator, body);
  }
  put(translator, ")");
}

static void write_group(Translator *translator, const Term *group) {
  int slot = ++translator->slots;
  write_enclosed(translator, "(", group->first);
  write_after(translator, group->first);
  add_origin(translator, group, slot, 0);
}

// PCRE2 looks behind by stepping back a known distance, which may differ between alternatives.
static bool can_step_back(const Term *body) {
  if (body->depends_on_direction) return false;
  if (body->kind != TERM_CHOICE || body->first_group) return has_fixed_length(body);
  for (const Term *alternative = body->first; alternative; alternative = alternative->next) {
    if (!has_fixed_length(alternative)) return false;
  }
  return true;
}

static void write_lookaround(Translator *translator, const Term *look) {
  if (look->behind == translator->reversed) {
    // Without the dead alternative, PCRE2 10.42 wants two a's for /((?=a)b?){2}a/.
    write_enclosed(translator, look->negated ? "(?!" : "(?=(?!)|", look->first);
  } else if (can_step_back(look->first)) {
    write_enclosed(translator, look->negated ? "(?<!" : "(?<=", look->first);
  } else {
    int check = write_check(translator, (Check){CHECK_LOOKAROUND, .term = look});
    if (look->first_group && !look->negated) {
      add_origin(translator, look, write_mark(translator), check);
    }
  }
}

static void write_count(Translator *translator, uint32_t least, uint32_t most, bool lazy) {
  if (least > LARGEST_COUNT || (most > LARGEST_COUNT && most != UNBOUNDED)) {
    translator->result.is_too_large = true;
  }
  buffer_printf(&translator->result.text, most == UNBOUNDED ? "{%u,}" : "{%u,%u}", least, most);
  if (lazy) put(translator, "?");
}

static void write_character_repeat(Translator *translator, const Term *repeat) {
  bool fits = (repeat->most == UNBOUNDED ? repeat->least : repeat->most) <= LARGEST_COUNT;
  int start = fits ? 0 : write_mark(translator);
  write_characters(translator, repeat->first);
  write_count(translator, fits ? repeat->least : 0, fits ? repeat->most : UNBOUNDED, repeat->lazy);
  if (!fits) write_check(translator, (Check){CHECK_DISTANCE, start, repeat->least, repeat->most});
}

// Writes up to `most` optional rounds.
// `entry` is the mark before the repeat, if it needs one.
static void write_optional_rounds(Translator *translator, const Term *repeat, uint32_t most,
                                  int entry) {
  put(translator, "(?:");
  int mark = write_mark(translator);
  if (entry) assume(translator, (Condition){IF_REPEATED, entry, mark});
  write_term(translator, repeat->first);
  if (repeat->first->shortest == 0) {
    write_check(translator, (Check){CHECK_DISTANCE, mark, 1, UNBOUNDED});
  }
  if (entry) condition_at(translator, translator->condition)->mark_exit = write_mark(translator);
  put(translator, ")");
  write_count(translator, 0, most, repeat->lazy);
  if (entry) write_exit(translator, entry);
}

// A required round may be empty and an optional one may not, so the body is written twice.
// The captures of the first copy count only if the second never ran.
static void write_required_then_optional(Translator *translator, const Term *repeat) {
  int outer = translator->condition;
  int entry = repeat->first_group ? write_mark(translator) : 0;
  int required = entry ? assume(translator, (Condition){UNLESS_REPEATED, entry}) : 0;
  write_enclosed(translator, "(?:", repeat->first);
  write_count(translator, repeat->least, repeat->least, false);
  write_after(translator, repeat->first);
  translator->condition = outer;
  // The mark inside the second copy is the next slot.
  if (entry) condition_at(translator, required)->mark = translator->slots + 1;
  uint32_t optional = repeat->most == UNBOUNDED ? UNBOUNDED : repeat->most - repeat->least;
  write_optional_rounds(translator, repeat, optional, entry);
  if (entry) {
    condition_at(translator, required)->mark_exit =
        condition_at(translator, translator->condition)->mark_exit;
  }
}

// Moves the text from `start` on to the end of the pattern, and leaves a call of it.
static void make_subroutine(Translator *translator, size_t start) {
  Buffer *text = &translator->result.text;
  buffer_printf(&translator->subroutines, "(?<s%d>", ++translator->subroutine_count);
  buffer_append(&translator->subroutines, text->bytes + start, text->length - start);
  buffer_append_string(&translator->subroutines, ")");
  text->length = start;
  buffer_printf(text, "(?:(?&s%d))", translator->subroutine_count);
}

// Takes back the newest mark, whose text ends at `end`, and returns where what followed it is now.
static size_t erase_mark(Translator *translator, size_t end) {
  Buffer *text = &translator->result.text;
  size_t start = end - strlen("()");
  memmove(text->bytes + start, text->bytes + end, text->length - end);
  text->length -= end - start;
  translator->slots--;
  return start;
}

// Counts inside counts multiply, so a body that is too large to copy becomes a subroutine. If it
// cannot, or the count is huge, the count is left open and checked by the distance that was
// covered.
static void write_plain_repeat(Translator *translator, const Term *repeat) {
  uint32_t optional = repeat->most == UNBOUNDED ? 0 : repeat->most - repeat->least;
  int start = optional >= MANY_ROUNDS ? write_mark(translator) : 0;
  size_t before = translator->result.text.length;
  uint64_t copied = translator->copied;
  int slots = translator->slots;
  write_enclosed(translator, "(?:", repeat->first);
  uint64_t each = translator->result.text.length - before + translator->copied - copied;

  // Slots are numbered by their place in the text.
  bool can_move = translator->slots == slots && !repeat->first->depends_on_direction;
  bool is_open =
      start && optional > LONGEST_UNROLLED / each && (!can_move || optional > MOST_CALLS);
  if (start && can_move && !is_open) before = erase_mark(translator, before);
  uint64_t copies = repeat->least + (is_open ? 0 : optional);
  if (can_move && copies > 1 && each > CALL_LENGTH && each > LONGEST_COPIES / copies) {
    make_subroutine(translator, before);
    translator->copied = copied;
    each = CALL_LENGTH;
  }
  if (copies > 1 && each < LONGEST_TRANSLATION) translator->copied += (copies - 1) * each;
  write_count(translator, repeat->least, is_open ? UNBOUNDED : repeat->most, repeat->lazy);
  if (is_open) write_check(translator, (Check){CHECK_ROUNDS, start, .term = repeat});
  write_after(translator, repeat->first);
}

static void write_repeat(Translator *translator, const Term *repeat) {
  const Term *body = repeat->first;
  if (repeat->most == 0) return;
  if (body->kind == TERM_CHARACTER || body->kind == TERM_CLASS) {
    write_character_repeat(translator, repeat);
    return;
  }
  int outer = translator->condition;
  bool was_in_loop = translator->in_loop;
  bool may_skip_groups = repeat->least == 0 && may_keep_old_captures(translator, body);
  bool may_go_empty = body->shortest == 0 && repeat->least < repeat->most;
  translator->in_loop |= repeat->most > 1;
  if (may_go_empty && repeat->least > 0) {
    write_required_then_optional(translator, repeat);
  } else if (may_go_empty || may_skip_groups) {
    int entry = may_skip_groups ? write_mark(translator) : 0;
    write_optional_rounds(translator, repeat, repeat->most, entry);
  } else {
    write_plain_repeat(translator, repeat);
  }
  translator->in_loop = was_in_loop;
  translator->condition = outer;
}

static void write_term(Translator *translator, const Term *term) {
  translator->result.is_too_large |= translator->result.text.length > LONGEST_TRANSLATION;
  if (translator->result.is_too_large) return;
  switch (term->kind) {
    case TERM_CHARACTER:
    case TERM_CLASS: write_characters(translator, term); break;
    case TERM_START:
    case TERM_END: write_anchor(translator, term); break;
    case TERM_BOUNDARY: write_boundary(translator, term); break;
    case TERM_REFERENCE: write_reference(translator, term); break;
    case TERM_SEQUENCE: write_sequence(translator, term); break;
    case TERM_CHOICE: write_choice(translator, term); break;
    case TERM_GROUP: write_group(translator, term); break;
    case TERM_LOOKAROUND: write_lookaround(translator, term); break;
    case TERM_REPEAT: write_repeat(translator, term); break;
  }
}

Translation translate(const PatternTree *tree, const Term *root, bool wide, bool reversed) {
  Translator translator = {.root = root,
                           .flags = tree->flags,
                           .wide = wide,
                           .reversed = reversed,
                           .condition = NO_CONDITION};
  write_term(&translator, root);
  if (translator.subroutine_count > 0) {
    put(&translator, "(?(DEFINE)");
    buffer_append(&translator.result.text, translator.subroutines.bytes,
                  translator.subroutines.length);
    put(&translator, ")");
    buffer_free(&translator.subroutines);
  }
  return translator.result;
}

void translation_free(Translation *translation) {
  buffer_free(&translation->text);
  buffer_free(&translation->conditions);
  buffer_free(&translation->origins);
  buffer_free(&translation->checks);
}
