// An ES module becomes a generator, so that the loader can stop it between the steps of its life.
//
//   import { a } from "m";      §0=§yield({requests:[["m"]], imports:[...],
//   export let b = await a;                  exports:[{name:"b", read:function(){return b}}]});
//                               a=§0[1]; §wait=§yield();
//                               b=§yield(§wait(a()));
//
// The first step declares the variables and functions, and describes the module (`Outline` in
// builtins/module/record.js). The second links it: each import receives the exporter's `read`
// function, and every use calls that, which is what makes a binding live. The third runs the body,
// which hands what it awaits to the loader's §wait, and yields until that resumes it.
#include "engine/syntax/module.h"
#include "engine/syntax/printer.h"

void module_declare_imports(Analyzer *analyzer, const Module *module) {
  for (const Entry *entry = module->imports.first; entry; entry = entry->next) {
    analyze_check_target_name(analyzer, entry->local, true);
    scope_declare(analyzer, entry->local, BINDING_IMPORT)->import = entry;
  }
}

void module_find_exports(Analyzer *analyzer, const Module *module) {
  for (Entry *entry = module->exports.first; entry; entry = entry->next) {
    Node *local = entry->local;
    if (!local) continue;
    local->binding = scope_find(analyzer->scope, local->name);
    if (!local->binding) {
      unit_fail(analyzer->unit, local->span, "Export '%.*s' is not defined in module",
                TEXT_ARGUMENTS(local->name->text));
    }
    local->binding->captured = true;
  }
}

static void print_origin(Printer *printer, const Entry *entry) {
  if (!entry->request) return;
  const Node *place = entry->imported ? entry->imported : entry->request->specifier;
  print(printer, "request:%d,line:%d,", entry->request->index, (int)place->span.line);
  if (entry->imported) print(printer, "imported:%q", entry->imported->text);
}

static void print_export(Printer *printer, const Entry *entry) {
  const Binding *variable = entry->local ? entry->local->binding : NULL;
  print(printer, "{");
  if (entry->exported) print(printer, "name:%q,", entry->exported->text);
  if (variable && !variable->import) {
    print(printer, "read:function%@@(%d,0,0,0,\"\")(){return %b}", entry->local, HEADER_STRICT,
          variable);
  } else {
    print_origin(printer, variable ? variable->import : entry);
  }
  print(printer, "},");
}

static void print_outline(Printer *printer, const Module *module) {
  print(printer, "{hasAwait:%s,requests:[", module->has_await ? "true" : "false");
  for (const Request *request = module->requests; request; request = request->next) {
    print(printer, "{specifier:%q,line:%d,attributes:{", request->specifier->text,
          (int)request->specifier->span.line);
    for (const Node *key = request->attributes; key; key = key->next->next) {
      print(printer, "%q:%q,", key->text, key->next->text);
    }
    print(printer, "}},");
  }
  print(printer, "],imports:[");
  for (const Entry *entry = module->imports.first; entry; entry = entry->next) {
    print(printer, "{");
    print_origin(printer, entry);
    print(printer, "},");
  }
  print(printer, "],exports:[");
  for (const Entry *entry = module->exports.first; entry; entry = entry->next) {
    print_export(printer, entry);
  }
  print(printer, "]}");
}

void lower_module_start(Printer *printer, const Module *module) {
  Node *readers = take_temporary(printer);
  print(printer, "%e=§yield(", readers);
  print_outline(printer, module);
  print(printer, ");");
  int index = 0;
  for (const Entry *entry = module->imports.first; entry; entry = entry->next) {
    print(printer, "%b=%e[%d];", entry->local->binding, readers, index++);
  }
  print(printer, "var §wait=§yield();");
}

const char *lower_await_start(const Printer *printer) {
  return printer->frame->function->module ? "§yield(§wait" : "(§await";
}
