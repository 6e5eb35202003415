// The inequalities are the edges of a graph, and the earliest solution is the longest path to each
// moment. A new edge pushes its end later, and that pushes others. If the push comes round to the
// edge's own start, there is no solution.

#include "observe/explore/run/timeline.h"

#include "base/memory.h"

enum { MOST_EFFORT = 3000000 };

typedef struct {
  int64_t earliest;
  int64_t work;
  uint32_t last_rule;  // of those that start here, counted from 1; or 0
  ChoiceKind kind;
  uint32_t at;
} Node;

// from + gap <= to
typedef struct {
  Moment from, to;
  int64_t gap;
  uint32_t previous;  // with the same `from`
} Rule;

typedef struct {
  Moment moment;
  int64_t before;
} Change;

static struct {
  Node *nodes;
  Rule *rules;
  Change *changes;  // to undo them; the newest are also the queue of moments that have yet to push
  TimelineMark count, capacity;
  uint64_t effort;
} line;

static void add_node(Node node) {
  line.nodes =
      memory_grow_array(line.nodes, &line.capacity.moments, line.count.moments + 1, sizeof node);
  line.nodes[line.count.moments++] = node;
}

static void add_rule(Moment from, int64_t gap, Moment to) {
  line.rules =
      memory_grow_array(line.rules, &line.capacity.rules, line.count.rules + 1, sizeof(Rule));
  line.rules[line.count.rules++] = (Rule){from, to, gap, line.nodes[from].last_rule};
  line.nodes[from].last_rule = (uint32_t)line.count.rules;
}

static void push(const Rule *rule) {
  line.effort++;
  Node *to = &line.nodes[rule->to];
  int64_t time = line.nodes[rule->from].earliest + rule->gap;
  if (time <= to->earliest) return;
  line.changes = memory_grow_array(line.changes, &line.capacity.changes, line.count.changes + 1,
                                   sizeof(Change));
  line.changes[line.count.changes++] = (Change){rule->to, to->earliest};
  to->earliest = time;
}

Moment timeline_last(void) {
  if (line.count.moments == 0) add_node((Node){0});
  return (Moment)line.count.moments - 1;
}

Moment timeline_add(ChoiceKind kind, uint64_t at, int64_t work) {
  Moment last = timeline_last();
  add_node((Node){line.nodes[last].earliest + work, work, .kind = kind, .at = (uint32_t)at});
  add_rule(last, work, last + 1);
  return last + 1;
}

bool timeline_require(Instant first, Instant second) {
  line.effort++;
  int64_t gap = first.offset - second.offset;
  if (first.moment <= second.moment && gap <= 0) return true;  // time does not go back
  if (first.moment >= second.moment && gap > 0) return false;

  TimelineMark mark = timeline_mark();
  add_rule(first.moment, gap, second.moment);
  push(&line.rules[mark.rules]);
  for (size_t i = mark.changes; i < line.count.changes; i++) {
    Moment moved = line.changes[i].moment;
    if (moved == first.moment || moved == 0 || timeline_is_spent()) {
      timeline_go_back(mark);
      return false;
    }
    for (uint32_t rule = line.nodes[moved].last_rule; rule; rule = line.rules[rule - 1].previous) {
      push(&line.rules[rule - 1]);
    }
  }
  return true;
}

bool timeline_allows(Instant first, Instant second) {
  TimelineMark mark = timeline_mark();
  bool is_possible = timeline_require(first, second);
  timeline_go_back(mark);
  return is_possible;
}

int64_t timeline_earliest(Instant instant) {
  return (instant.moment ? line.nodes[instant.moment].earliest : 0) + instant.offset;
}

TimelineMark timeline_mark(void) {
  timeline_last();
  return line.count;
}

void timeline_go_back(TimelineMark mark) {
  while (line.count.changes > mark.changes) {
    const Change *change = &line.changes[--line.count.changes];
    line.nodes[change->moment].earliest = change->before;
  }
  while (line.count.rules > mark.rules) {
    const Rule *rule = &line.rules[--line.count.rules];
    line.nodes[rule->from].last_rule = rule->previous;
  }
  line.count.moments = mark.moments;
}

void timeline_append_choices(Buffer *choices) {
  line.effort += line.count.moments;
  for (size_t i = 1; i < line.count.moments; i++) {
    const Node *node = &line.nodes[i];
    if (node->earliest == node[-1].earliest + node->work) continue;
    buffer_append(choices, &(Choice){node->kind, node->at, (uint64_t)node->earliest},
                  sizeof(Choice));
  }
}

bool timeline_is_spent(void) {
  return line.effort > MOST_EFFORT;
}
