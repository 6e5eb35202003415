// Scopes, the bindings declared in them, and where each binding lives in the output.
//
// ES5 has one scope to a function. So a block's variable normally becomes a variable of its
// function, which Duktape keeps in a register, and is renamed if that would hide or disturb
// another. Only when that cannot work does the block get an environment of its own at run time:
// when a loop makes many of the variable and closures keep them, or when `eval` or `with` may look
// for it by name.
//
// A use of a name may come before its declaration, so uses wait on their Name until a scope that
// declares it closes. Events are ordered by a clock that ticks in the order of evaluation.
#pragma once

#include "engine/syntax/tree.h"

// The values are the letters that describe a scope to a direct eval.
typedef enum {
  BINDING_VAR = 'v',  // also a function declared at the top of a function
  BINDING_PARAMETER = 'p',
  BINDING_LET = 'l',
  BINDING_CONST = 'c',
  BINDING_IMPORT = 'r',  // holds a function that reads the exporter's variable
  BINDING_BLOCK_FUNCTION = 'f',
  BINDING_CATCH = 'e',     // a catch parameter that is not a pattern
  BINDING_OWN_NAME = 'n',  // a function expression's name for itself
  BINDING_IMPLICIT = 'i',  // this, new.target, the callee or arguments
  BINDING_MADE_UP = 'm',   // a private name, or a computed field's key
  BINDING_CACHE = 't',     // the strings of a tagged template
} BindingKind;

struct Binding {
  Name *name;
  BindingKind kind;
  Scope *scope;
  Binding *next;      // in its scope
  Binding *shadowed;  // of the same name, further out
  Node *declaration;  // the member for a private name; else the function declaration, if any
  Node *initial;      // for a `var`: the parameter of the same name, whose value it starts with
  const struct Entry *import;
  uint32_t declared_at, last_var_at, case_ends_at;

  bool captured;  // used from an inner function
  bool written_by_closure;
  bool captured_early;   // by a function made before the declaration
  bool may_be_skipped;   // declared in one case of a switch and used in another
  bool in_environment;   // rather than in a register
  bool outlives_script;  // in the environment that all scripts share
  Text spelling;         // in the output
  Binding *next_in_frame;
};

struct Scope {
  Scope *parent, *next;
  Function *function;
  Binding *bindings, *last_binding;
  Function *declared, *last_declared;  // the function declarations directly inside it
  uint32_t opened_at, closed_at;
  int depth;
  bool in_loop;
  bool extends_parent;  // its let and const may not repeat the parameters in the scope around it
  bool has_environment;
};

typedef struct Reference {
  Node *node;
  Function *function;  // NULL for a use that eval might make
  uint32_t at;
  bool writes;
  struct Reference *earlier;
} Reference;

// What changes when the walk enters a function.
typedef struct {
  Function *function;
  Function *home;  // the nearest function that is not an arrow: the one that `this` belongs to
  Function *candidates;  // block functions that Annex B may yet give a `var`, latest first
  bool in_loop, in_parameters, after_super;
} FunctionState;

typedef struct {
  Unit *unit;
  Function *root;
  Scope *scope;
  Scope *caller_scope;  // what the caller of an eval declares, or what earlier scripts did
  bool called_from_parameters;
  FunctionState state;
  uint32_t clock;
  uint32_t write_count;
} Analyzer;

static inline bool binding_is_lexical(const Binding *binding) {
  return binding->kind == BINDING_LET || binding->kind == BINDING_CONST ||
         binding->kind == BINDING_BLOCK_FUNCTION || binding->kind == BINDING_IMPORT;
}

static inline bool binding_is_constant(const Binding *binding) {
  return binding && (binding->kind == BINDING_CONST || binding->kind == BINDING_IMPORT);
}

// scope.c
Scope *scope_open(Analyzer *analyzer);
void scope_close(Analyzer *analyzer);
Binding *scope_find(const Scope *scope, const Name *name);  // only while it is the innermost
Binding *scope_add(Analyzer *analyzer, Scope *scope, Name *name, BindingKind kind);
Binding *scope_declare(Analyzer *analyzer, Node *identifier, BindingKind kind);
Binding *scope_declare_var(Analyzer *analyzer, const Node *identifier);
void scope_declare_function(Analyzer *analyzer, Node *declaration);
Reference *scope_use(Analyzer *analyzer, Node *node);
bool scope_awaits(const Scope *scope, const Name *name);  // is a use inside it still unresolved?
_Noreturn void scope_fail_redeclared(Analyzer *analyzer, const Node *identifier);

// storage.c: decides, once a function is wholly known, where its bindings live and their spellings.
void storage_assign(Unit *unit, Function *function);
void storage_spell(Unit *unit, Binding *binding);

// analyze.c: walks the whole tree.
void analyze(Unit *unit, Function *root);
void analyze_check_target_name(Analyzer *analyzer, const Node *identifier, bool strict);

// lower_module.c: called before and after the walk of a module's body.
void module_declare_imports(Analyzer *analyzer, const Module *module);
void module_find_exports(Analyzer *analyzer, const Module *module);

// lower_eval.c: opens the scopes that a direct eval was called from.
void eval_open_caller_scopes(Analyzer *analyzer, const char *description);
bool eval_caller_is_strict(const char *description);
void eval_describe_binding(Buffer *description, const Binding *binding);
