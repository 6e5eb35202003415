// Builds the tree of a pattern. Each function is named after the grammar rule above it.

#include <string.h>

#include "base/memory.h"
#include "engine/library/regexp/class_sets.h"

enum { MOST_GROUPS = 32767 };

typedef struct {
  Scanner scanner;
  PatternTree *tree;
  uint32_t groups_opened;
  int depth;
} Parser;

static Term *parse_disjunction(Parser *parser);

static Term *new_character(Parser *parser, uint32_t character) {
  Term *term = term_create(parser->tree, TERM_CHARACTER);
  term->value = character;
  return term;
}

static Term *new_reference(Parser *parser, uint32_t group, char *name) {
  Term *term = term_create(parser->tree, TERM_REFERENCE);
  term->value = group;
  term->name = name;
  term->longest = UNBOUNDED;
  term->depends_on_direction = true;
  return term;
}

// The number of the group with this name, or 0.
static uint32_t find_group(const Parser *parser, const char *name) {
  const char **names = parser->tree->names;
  for (uint32_t group = 1; names && group <= parser->groups_opened; group++) {
    if (names[group] && strcmp(names[group], name) == 0) return group;
  }
  return 0;
}

// Unicode lists its emoji one by one. This is the shape that all of them have (UTS #51), longest
// first.
#define FLAG_LETTER u"\\p{Regional_Indicator}"
#define EMOJI_ELEMENT                                        \
  u"(?:\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}|"         \
  u"(?![#*0-9]|\\p{Emoji_Presentation})\\p{Emoji}\\uFE0F|(?" \
  u"!" FLAG_LETTER u")\\p{Emoji_Presentation})"
static const uint16_t RGI_EMOJI[] = FLAG_LETTER FLAG_LETTER
    u"|[#*0-9]\\uFE0F\\u20E3|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]+\\u{E007F}|" EMOJI_ELEMENT
    u"(?:\\u200D" EMOJI_ELEMENT u"){0,3}";

static Term *parse_emoji(Parser *parser) {
  Parser inner = {{RGI_EMOJI, RGI_EMOJI + COUNT_OF(RGI_EMOJI) - 1, .unicode = true}, parser->tree};
  return parse_disjunction(&inner);
}

// AtomEscape :: DecimalEscape | k GroupName | CharacterClassEscape | CharacterEscape
static Term *parse_atom_escape(Parser *parser) {
  Scanner *scanner = &parser->scanner;
  const uint16_t *start = scanner->cursor;
  uint32_t group;
  if (scan_peek(scanner, 0) != '0' && scan_number(scanner, &group)) {
    if (group < parser->tree->group_count) return new_reference(parser, group, NULL);
    scanner->cursor = start;
  }
  if ((scanner->unicode || scanner->has_names) && scan_accept(scanner, "k")) {
    if (!scan_accept(scanner, "<")) scan_fail(scanner, "Invalid named reference");
    return new_reference(parser, 0, scan_group_name(scanner));
  }
  if (parser->tree->flags & FLAG_UNICODE_SETS && scan_accept(scanner, "p{RGI_Emoji}")) {
    return parse_emoji(parser);
  }
  Term *term = class_escape_parse(scanner, parser->tree, false);
  return term ? term : new_character(parser, scan_character_escape(scanner, false));
}

// Disjunction )
static Term *parse_group_body(Parser *parser) {
  if (++parser->depth > DEEPEST_TERM) scan_fail(&parser->scanner, "Regular expression too large");
  Term *body = parse_disjunction(parser);
  if (!scan_accept(&parser->scanner, ")")) scan_fail(&parser->scanner, "Unterminated group");
  parser->depth--;
  return body;
}

// After (:  ?: Disjunction )  |  GroupSpecifier? Disjunction )
static Term *parse_group(Parser *parser) {
  Scanner *scanner = &parser->scanner;
  if (scan_accept(scanner, "?:")) return parse_group_body(parser);
  Term *group = term_create(parser->tree, TERM_GROUP);
  group->value = group->first_group = group->last_group = ++parser->groups_opened;
  if (group->value > MOST_GROUPS) scan_fail(scanner, "Too many captures");
  if (scan_accept(scanner, "?<")) {
    group->name = scan_group_name(scanner);
  } else if (scan_accept(scanner, "?")) {
    scan_fail(scanner, "Invalid group");
  }
  term_adopt(group, parse_group_body(parser));
  if (group->name) {
    if (find_group(parser, group->name)) scan_fail(scanner, "Duplicate capture group name");
    parser->tree->names[group->value] = group->name;
  }
  return group;
}

// QuantifierPrefix :: * | + | ? | { Digits } | { Digits , } | { Digits , Digits }
static bool parse_quantifier_prefix(Scanner *scanner, uint32_t *least, uint32_t *most) {
  int32_t next = scan_peek(scanner, 0);
  if (next == '*' || next == '+' || next == '?') {
    scanner->cursor++;
    *least = next == '+';
    *most = next == '?' ? 1 : UNBOUNDED;
    return true;
  }
  const uint16_t *start = scanner->cursor;
  if (scan_accept(scanner, "{") && scan_number(scanner, least)) {
    *most = *least;
    if (scan_accept(scanner, ",") && !scan_number(scanner, most)) *most = UNBOUNDED;
    if (scan_accept(scanner, "}")) return true;
  }
  scanner->cursor = start;
  return false;
}

// Atom :: . | \ AtomEscape | CharacterClass | ( ... ) | PatternCharacter
static Term *parse_atom(Parser *parser) {
  Scanner *scanner = &parser->scanner;
  if (scan_accept(scanner, "\\")) return parse_atom_escape(parser);
  if (scan_accept(scanner, "(")) return parse_group(parser);
  if (scan_accept(scanner, ".")) {
    Term *term = term_create(parser->tree, TERM_CLASS);
    term->negated = true;
    if (!(parser->tree->flags & FLAG_DOT_ALL)) characters_add_escape(&term->set, '\n', false);
    return term;
  }
  if (scan_accept(scanner, "[")) {
    if (parser->tree->flags & FLAG_UNICODE_SETS) {
      return class_set_parse(scanner, parser->tree, parser->depth);
    }
    Term *term = term_create(parser->tree, TERM_CLASS);
    term->negated = scan_accept(scanner, "^");
    scan_class(scanner, &term->set);
    return term;
  }
  uint32_t least, most;
  if (parse_quantifier_prefix(scanner, &least, &most)) {
    scan_fail(scanner, "Nothing to repeat");
    return new_character(parser, 0);
  }
  uint32_t character = scan_character(scanner);
  if (scanner->unicode && (character == '{' || character == '}' || character == ']')) {
    scan_fail(scanner, "Lone quantifier brackets");
  }
  return new_character(parser, character);
}

// Quantifier :: QuantifierPrefix | QuantifierPrefix ?
static Term *parse_quantifier(Parser *parser, Term *atom, bool is_allowed) {
  Scanner *scanner = &parser->scanner;
  uint32_t least, most;
  if (!parse_quantifier_prefix(scanner, &least, &most)) {
    if (scanner->unicode && scan_accept(scanner, "{")) scan_fail(scanner, "Incomplete quantifier");
    return atom;
  }
  if (least > most) scan_fail(scanner, "numbers out of order in {} quantifier");
  if (!is_allowed) scan_fail(scanner, "Invalid quantifier");
  Term *repeat = term_create(parser->tree, TERM_REPEAT);
  repeat->least = least;
  repeat->most = most;
  repeat->lazy = scan_accept(scanner, "?");
  return term_adopt(repeat, atom);
}

// Term :: Assertion | Atom | Atom Quantifier
// Assertion :: ^ | $ | \b | \B | (?= ... ) | (?! ... ) | (?<= ... ) | (?<! ... )
static Term *parse_term(Parser *parser) {
  Scanner *scanner = &parser->scanner;
  if (scan_accept(scanner, "^")) return term_create(parser->tree, TERM_START);
  if (scan_accept(scanner, "$")) return term_create(parser->tree, TERM_END);
  if (scan_accept(scanner, "\\b") || scan_accept(scanner, "\\B")) {
    Term *boundary = term_create(parser->tree, TERM_BOUNDARY);
    boundary->negated = scanner->cursor[-1] == 'B';
    return boundary;
  }
  bool behind = scan_accept(scanner, "(?<=") || scan_accept(scanner, "(?<!");
  if (behind || scan_accept(scanner, "(?=") || scan_accept(scanner, "(?!")) {
    Term *look = term_create(parser->tree, TERM_LOOKAROUND);
    look->behind = behind;
    look->negated = scanner->cursor[-1] == '!';
    term_adopt(look, parse_group_body(parser));
    return parse_quantifier(parser, look, !behind && !scanner->unicode);
  }
  return parse_quantifier(parser, parse_atom(parser), true);
}

// Alternative :: Term*
static Term *parse_alternative(Parser *parser) {
  Term *sequence = term_create(parser->tree, TERM_SEQUENCE);
  for (;;) {
    int32_t next = scan_peek(&parser->scanner, 0);
    if (next == END_OF_PATTERN || next == '|' || next == ')') return sequence;
    term_adopt(sequence, parse_term(parser));
  }
}

// Disjunction :: Alternative | Alternative `|` Disjunction
static Term *parse_disjunction(Parser *parser) {
  Term *alternative = parse_alternative(parser);
  if (scan_peek(&parser->scanner, 0) != '|') return alternative;
  Term *choice = term_adopt(term_create(parser->tree, TERM_CHOICE), alternative);
  while (scan_accept(&parser->scanner, "|")) term_adopt(choice, parse_alternative(parser));
  return choice;
}

// What \2 and \k mean depends on groups that may come later, so those are counted first.
static void count_groups(Parser *parser) {
  Scanner ahead = parser->scanner;
  bool in_class = false;
  while (ahead.cursor < ahead.end) {
    uint16_t unit = *ahead.cursor++;
    if (unit == '\\' && ahead.cursor < ahead.end) ahead.cursor++;
    if (unit == '[' || unit == ']') in_class = unit == '[';
    if (unit != '(' || in_class) continue;
    if (scan_accept(&ahead, "?:") || scan_accept(&ahead, "?=") || scan_accept(&ahead, "?!") ||
        scan_accept(&ahead, "?<=") || scan_accept(&ahead, "?<!")) {
      continue;
    }
    parser->scanner.has_names |= scan_accept(&ahead, "?<");
    parser->tree->group_count++;
  }
}

const char *pattern_parse(PatternTree *tree, const uint16_t *source, size_t length,
                          unsigned flags) {
  *tree = (PatternTree){.flags = flags, .group_count = 1};
  Parser parser = {{source, source + length, flags & FLAGS_BY_CODE_POINT, flags & FLAG_IGNORE_CASE},
                   tree};
  Scanner *scanner = &parser.scanner;
  count_groups(&parser);
  if (scanner->has_names) tree->names = memory_allocate_zeroed(tree->group_count * sizeof(char *));
  tree->root = parse_disjunction(&parser);
  if (scan_accept(scanner, ")")) scan_fail(scanner, "Unmatched ')'");
  for (Term *term = tree->newest; term && !scanner->error; term = term->older) {
    if (term->kind != TERM_REFERENCE || !term->name) continue;
    term->value = find_group(&parser, term->name);
    if (!term->value) scan_fail(scanner, "Invalid named capture referenced");
  }
  return scanner->error;
}

int pattern_parse_flags(const char *letters, size_t count) {
  static const char known[] = FLAG_LETTERS;
  int flags = 0;
  for (size_t i = 0; i < count; i++) {
    const char *letter = memchr(known, letters[i], sizeof known - 1);
    if (!letter || flags & 1 << (letter - known)) return -1;
    flags |= 1 << (letter - known);
  }
  return (flags & FLAGS_BY_CODE_POINT) == FLAGS_BY_CODE_POINT ? -1 : flags;
}
