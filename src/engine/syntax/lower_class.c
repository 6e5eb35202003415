// Classes: a constructor, and then one call for each member.
//
//   class A extends B { #x = 1; m() {} }
//
//   (§_x=§privateName("f#x"), §0=§class(function(){...},B), §1=§0.prototype,
//    §method(§1,"m",function(){},0), §fields(§0,function(){§addPrivate(this,§_x,1)}), A=§0)
#include "engine/syntax/printer.h"

static void print_variable_start(Printer *printer, const Node *identifier) {
  print(printer, identifier->binding->in_environment ? "@init(%b," : "%b=(", identifier->binding);
}

// The letter tells the run time whether the name is of a field, a method or an accessor.
static void lower_private_names(Printer *printer, const Class *definition) {
  for (const Node *member = definition->members; member; member = member->next) {
    if (member->key->type != NODE_PRIVATE_NAME || !member->key->declares) continue;
    const char *letter = member->kind == PROPERTY_FIELD    ? "f"
                         : member->kind == PROPERTY_METHOD ? "m"
                                                           : "a";
    print_variable_start(printer, member->key);
    print(printer, "§privateName(\"%s%t\")),", letter, member->key->name->text);
  }
}

static void lower_members(Printer *printer, const Class *definition, Node *constructor) {
  Node *prototype = take_temporary(printer);
  int in_use = printer->frame->temporaries_in_use;
  print(printer, ",%e=%e.prototype", prototype, constructor);
  for (Node *member = definition->members; member; member = member->next) {
    if (member->kind != PROPERTY_FIELD) {
      bool on_instances = member->key->type == NODE_PRIVATE_NAME && !member->is_static;
      print(printer, ",%@", member);
      lower_method(printer, member->is_static || on_instances ? constructor : prototype, member,
                   on_instances ? METHOD_ON_INSTANCES : 0);
    } else if (member->computed) {
      print(printer, ",");
      print_variable_start(printer, member->value);
      print(printer, "§key(%e))", member->key);
    }
    printer->frame->temporaries_in_use = in_use;
  }
}

static void lower_class_parts(Printer *printer, Class *definition, Node *constructor) {
  lower_scope_variables(printer, definition->scope, ",");
  lower_private_names(printer, definition);
  Node *heritage = definition->heritage ? print_saved(printer, definition->heritage) : NULL;
  print(printer, "%e=§class(", constructor);
  lower_function(printer, definition->constructor, NULL);
  print(printer, heritage ? "%@,%e)" : ")", definition->heritage, heritage);
  lower_members(printer, definition, constructor);
  if (definition->instance_initializer) {
    print(printer, ",§fields(%e,", constructor);
    lower_function(printer, definition->instance_initializer, NULL);
    print(printer, ")");
  }
  if (definition->identifier) {
    print(printer, ",");
    lower_store_variable(printer, definition->identifier, constructor);
  }
  if (definition->static_initializer) {
    print(printer, ",@call(§home(");
    lower_function(printer, definition->static_initializer, NULL);
    print(printer, ",%e),%e)", constructor, constructor);
  }
}

void lower_class(Printer *printer, Class *definition) {
  Node *constructor = take_temporary(printer);
  bool has_environment = definition->scope->has_environment;
  print(printer, "(");
  if (has_environment) {
    print(printer, "@{");
    lower_scope_environment(printer, definition->scope);
    print(printer, "{");
    print_effect_start(printer);
  }
  lower_class_parts(printer, definition, constructor);
  if (has_environment) {
    print_effect_end(printer);
    print(printer, "}}");
  }
  print(printer, ",%e)", constructor);
}

void lower_field(Printer *printer, Node *field) {
  Node *self = node_create(printer->unit, NODE_KEYWORD, field->span);
  self->operation = TOKEN_THIS;
  if (!field->value) field->value = node_create(printer->unit, NODE_HOLE, field->span);
  lower_definition(printer, self, field);
  print(printer, ";");
}

// An eval does not know which class it is in, so it must ask.
static bool has_instance_elements(const Function *constructor) {
  const Class *owner = constructor->owner;
  return !owner || owner->instance_initializer || owner->has_private_methods;
}

// §prepare adds the private methods, and returns the function that defines the fields, if any.
static void print_instance_elements(Printer *printer, const char *callee, const char *instance) {
  Node *initializer = take_temporary(printer);
  print(printer, "(%e=§prepare(%s,%s))&&@call(%e,%s)", initializer, callee, instance, initializer,
        instance);
}

void lower_constructor_start(Printer *printer, const Function *constructor) {
  bool is_derived = constructor->kind == FUNCTION_DERIVED_CONSTRUCTOR;
  print(printer, "new.target||§needsNew(@callee);");
  if (is_derived) print(printer, "var §this;");
  if (is_derived && !constructor->is_implicit) return;
  if (is_derived) print(printer, "§this=§construct(§parent(@callee),§all,new.target);");
  if (!has_instance_elements(constructor)) return;
  print_instance_elements(printer, "@callee", is_derived ? "§this" : "this");
  print(printer, ";");
}

// Until super() returns, §this is undefined.
void lower_super_call(Printer *printer, Node *call) {
  Node *self = call->callee->items, *callee = self->next, *new_target = callee->next;
  Node *instance = take_temporary(printer);
  if (has_spread(call->arguments)) {
    print(printer, "(%e=§construct(§parent(%e),", instance, callee);
    lower_argument_array(printer, call->arguments);
    print(printer, ",%e", new_target);
  } else {
    print(printer, "(%e=@new(§parent(%e),%e%s%l", instance, callee, new_target,
          call->arguments ? "," : "", call->arguments);
  }
  print(printer, "%@),§this&&§superTwice(),§this=%e,", call, instance);
  if (has_instance_elements(self->binding->scope->function)) {
    print_instance_elements(printer, callee->binding->captured ? "§callee" : "@callee", "§this");
    print(printer, ",");
  }
  print(printer, "%e)", instance);
}
