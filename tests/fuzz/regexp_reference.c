#include "regexp_reference.h"

#include <string.h>

#include "fuzz.h"

// A step may be a level of recursion, which takes kilobytes of stack under AddressSanitizer.
enum { MOST_STEPS = 2000, MOST_LEAVES = 64 };

typedef struct {
  size_t position;
  Span groups[REFERENCE_MOST_GROUPS];
} State;

// What is left to match once a term has: the specification's "continuation".
typedef struct Rest {
  enum { REST_SEQUENCE, REST_GROUP, REST_REPEAT } kind;
  const Term *term;
  size_t start;
  uint32_t rounds;
  const struct Rest *next;
} Rest;

typedef struct {
  const PatternTree *tree;
  Input *input;
  bool backward;
  int steps;
  State result;
  struct {
    PatternTree tree;
    Program *program;
  } leaves[MOST_LEAVES];
} Matcher;

static bool match(Matcher *matcher, const Term *term, State state, const Rest *rest);

static uint32_t character_at(const Matcher *matcher, size_t position) {
  return ((const uint32_t *)matcher->input->forward)[position];
}

// Only PCRE2 has Unicode's tables, so a term that needs them is asked of it, alone.
static bool ask_about_leaf(Matcher *matcher, const Term *term, size_t position) {
  size_t i = 0;
  while (i < MOST_LEAVES && matcher->leaves[i].program && matcher->leaves[i].tree.root != term) i++;
  if (i < MOST_LEAVES && !matcher->leaves[i].program) {
    const char *error;
    matcher->leaves[i].tree = (PatternTree){(Term *)term, NULL, matcher->tree->flags, 1};
    matcher->leaves[i].program = program_compile(&matcher->leaves[i].tree, true, true, &error);
  }
  if (i == MOST_LEAVES || !matcher->leaves[i].program) {
    matcher->steps = MOST_STEPS;
    return false;
  }
  Span whole;
  return program_run(matcher->leaves[i].program, matcher->input, position, &whole) == 1;
}

static bool is_member(Matcher *matcher, const Term *term, size_t position) {
  if (matcher->tree->flags & FLAG_IGNORE_CASE || term->set.properties.length > 0) {
    return ask_about_leaf(matcher, term, position);
  }
  uint32_t character = character_at(matcher, position);
  bool found = term->kind == TERM_CHARACTER && character == term->value;
  for (size_t i = 0; i < term->set.count; i++) {
    found |= character >= term->set.ranges[i].first && character <= term->set.ranges[i].last;
  }
  return found != term->negated;
}

// Whether a line ends at this character, which may be off either end of the input.
static bool ends_line(const Matcher *matcher, size_t position) {
  if (position >= matcher->input->length) return true;
  uint32_t character = character_at(matcher, position);
  return matcher->tree->flags & FLAG_MULTILINE &&
         (character == '\n' || character == '\r' || character == 0x2028 || character == 0x2029);
}

static bool repeat(Matcher *matcher, const Term *term, uint32_t rounds, State state,
                   const Rest *rest);

static bool go_on(Matcher *matcher, State state, const Rest *rest) {
  if (!rest) {
    matcher->result = state;
    return true;
  }
  if (++matcher->steps > MOST_STEPS) return false;
  const Term *term = rest->term;
  if (rest->kind == REST_GROUP) {
    state.groups[term->value] = matcher->backward ? (Span){state.position, rest->start}
                                                  : (Span){rest->start, state.position};
  } else if (rest->kind == REST_REPEAT) {
    if (rest->rounds >= term->least && state.position == rest->start) return false;
    return repeat(matcher, term, rest->rounds + 1, state, rest->next);
  } else if (term) {
    Rest after = {REST_SEQUENCE, matcher->backward ? term->previous : term->next, 0, 0, rest->next};
    return match(matcher, term, state, &after);
  }
  return go_on(matcher, state, rest->next);
}

static bool repeat(Matcher *matcher, const Term *term, uint32_t rounds, State state,
                   const Rest *rest) {
  if (rounds == term->most) return go_on(matcher, state, rest);
  State fresh = state;
  for (uint32_t group = term->first_group; group && group <= term->last_group; group++) {
    fresh.groups[group] = (Span){NOT_CAPTURED, NOT_CAPTURED};
  }
  bool may_stop = rounds >= term->least;
  if (may_stop && term->lazy && go_on(matcher, state, rest)) return true;
  Rest after = {REST_REPEAT, term, state.position, rounds, rest};
  if (match(matcher, term->first, fresh, &after)) return true;
  return may_stop && !term->lazy && go_on(matcher, state, rest);
}

// Moves over `count` characters, and says where the leftmost is. False if there are too few.
static bool take(const Matcher *matcher, State *state, size_t count, size_t *first) {
  size_t left = matcher->backward ? state->position : matcher->input->length - state->position;
  if (count > left) return false;
  *first = matcher->backward ? state->position - count : state->position;
  state->position = matcher->backward ? *first : *first + count;
  return true;
}

static bool match_reference(const Matcher *matcher, const Term *term, State *state) {
  Span capture = state->groups[term->value];
  size_t first, count = capture.end - capture.start;
  if (!take(matcher, state, count, &first)) return false;
  bool unicode = matcher->tree->flags & FLAGS_BY_CODE_POINT;
  for (size_t i = 0; i < count; i++) {
    uint32_t wanted = character_at(matcher, capture.start + i);
    uint32_t found = character_at(matcher, first + i);
    if (wanted == found) continue;
    if (!(matcher->tree->flags & FLAG_IGNORE_CASE)) return false;
    if (character_canonicalize(wanted, unicode) != character_canonicalize(found, unicode)) {
      return false;
    }
  }
  return true;
}

static bool look_around(Matcher *matcher, const Term *term, State *state) {
  bool was_backward = matcher->backward;
  matcher->backward = term->behind;
  bool found = match(matcher, term->first, *state, NULL);
  matcher->backward = was_backward;
  if (found) memcpy(state->groups, matcher->result.groups, sizeof state->groups);
  return found != term->negated;
}

static bool match(Matcher *matcher, const Term *term, State state, const Rest *rest) {
  if (++matcher->steps > MOST_STEPS) return false;
  bool holds = false;
  size_t first;
  switch (term->kind) {
    case TERM_CHARACTER:
    case TERM_CLASS:
      holds = take(matcher, &state, 1, &first) && is_member(matcher, term, first);
      break;
    case TERM_START: holds = ends_line(matcher, state.position - 1); break;
    case TERM_END: holds = ends_line(matcher, state.position); break;
    case TERM_BOUNDARY: holds = ask_about_leaf(matcher, term, state.position); break;
    case TERM_REFERENCE: holds = match_reference(matcher, term, &state); break;
    case TERM_LOOKAROUND: holds = look_around(matcher, term, &state); break;
    case TERM_REPEAT: return repeat(matcher, term, 0, state, rest);
    case TERM_GROUP:
      return match(matcher, term->first, state, &(Rest){REST_GROUP, term, state.position, 0, rest});
    case TERM_SEQUENCE:
      term = matcher->backward ? term->last : term->first;
      return go_on(matcher, state, &(Rest){REST_SEQUENCE, term, 0, 0, rest});
    case TERM_CHOICE:
      for (term = term->first; term; term = term->next) {
        if (match(matcher, term, state, rest)) return true;
      }
  }
  return holds && go_on(matcher, state, rest);
}

int reference_search(const PatternTree *tree, Input *input, Span *groups) {
  Matcher matcher = {tree, input};
  State state = {0};
  for (size_t i = 0; i < REFERENCE_MOST_GROUPS; i++) {
    state.groups[i] = (Span){NOT_CAPTURED, NOT_CAPTURED};
  }
  while (state.position <= input->length && !match(&matcher, tree->root, state, NULL)) {
    state.position++;
  }
  for (size_t i = 0; i < MOST_LEAVES; i++) program_free(matcher.leaves[i].program);
  if (matcher.steps >= MOST_STEPS) return REFERENCE_GAVE_UP;
  if (state.position > input->length) return 0;
  memcpy(groups, matcher.result.groups, sizeof matcher.result.groups);
  groups[0] = (Span){state.position, matcher.result.position};
  return 1;
}
