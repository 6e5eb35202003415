// Each function gives the result, the status and the exception that it gives in Node.
'use strict';

const { brief, outcomeOf, show } = require('./fixtures/show.js');

const fail = () => {
  throw new Error('from a script');
};
const symbol = Symbol('s');

show('get_undefined');
show('get_null');
show('get_global');
show('get_version');
for (const flag of [0, 1]) show('get_boolean', flag);
for (const value of [true, false, 1]) show('get_value_bool', value);
show('create_int32', -(2 ** 31));
show('create_uint32', 2 ** 32 - 1);
show('create_int64', -(2 ** 60));
for (const value of [-0, NaN, 0.1]) show('create_double', value);
for (const type of ['int32', 'uint32', 'int64', 'double']) {
  const numbers = [-1.9, 2 ** 31, 2 ** 32 + 5, 2 ** 63, 2 ** 63 + 2 ** 11, -1e300, NaN, Infinity];
  for (const value of [...numbers, '1', Object(1)]) show(`get_value_${type}`, value);
}
for (const type of ['int64', 'uint64', 'words']) show(`get_value_bigint_${type}`, 1);
show('create_symbol');
for (const value of ['名', 1]) show('create_symbol', value);
console.log(show('node_api_symbol_for', '名') === Symbol.for('名'));
for (const value of [undefined, null, 0, '', '12', symbol, [7], { toString: fail }]) {
  for (const type of ['bool', 'number', 'string', 'object']) show(`coerce_to_${type}`, value);
}
for (const pair of [[1, 1], [NaN, NaN], [0, -0], ['1', 1], [fail, fail]]) show('strict_equals', ...pair);

console.log('-- strings');
for (const bytes of ['', '61e4b8adf09f9880', '6100620000', '82ff61e4b8']) {
  const source = Buffer.from(bytes, 'hex');
  for (const type of ['latin1', 'utf8']) show(`create_string_${type}`, source, source.length);
}
for (const type of ['latin1', 'utf8', 'utf16']) {
  show(`create_string_${type}`, Uint16Array.of(0x4e61, 0xd83d, 0xde00, 0xd800, 0), -1);
  show(`create_string_${type}`, null, 0);
  show(`create_string_${type}`, null, -1);
  show(`create_string_${type}`, Buffer.alloc(2), 2 ** 31);
  for (const capacity of [-1, 0, 1, 3, 5, 8, 16]) show(`get_value_string_${type}`, 'aé中😀\0z', capacity);
  for (const value of ['plain', '\ud800', '', symbol, 1]) show(`get_value_string_${type}`, value, 4);
}

console.log('-- errors');
for (const kind of ['error', 'type_error', 'range_error', 'syntax_error']) {
  const prefix = kind === 'syntax_error' ? 'node_api_' : '';
  show(`${prefix}throw_${kind}`, '坏了');
  show(`${prefix}throw_${kind}`, 'bad', 'E_BAD');
  console.log(Object.keys(show(`${prefix}create_${kind}`, 'bad', 'E_BAD')));
}
for (const values of [['bad'], [1], ['bad', 1]]) show('create_error', ...values);
for (const value of [undefined, 5]) show('throw', value);
show('get_and_clear_last_exception');
process.once('uncaughtException', (error) => console.log('uncaught:', error.message));
show('fatal_exception', new Error('fatal'));

console.log('-- what a value is');
const external = show('create_external');
console.log(typeof external, Object.getPrototypeOf(external), Reflect.ownKeys(external));
for (const value of [external, {}]) show('get_value_external', value);

console.log('-- objects');
show('create_object');
show('create_array');
show('create_array_with_length', 3);
for (const value of [[1, 2], { length: 2 }, new Proxy([1], {})]) show('get_array_length', value);
for (const time of [86400000.5, 1e16]) show('get_date_value', show('create_date', time));
show('get_date_value', 5);
for (const value of [Object.create({ a: 1 }), Object.create(null), null]) show('get_prototype', value);
class Any {
  static [Symbol.hasInstance] = (value) => value || fail();
}
for (const pair of [[[], Array], [1, Array], [1, Any], [0, Any], [{}, {}], [{}, null]]) show('instanceof', ...pair);
for (const action of ['freeze', 'seal']) {
  const object = { a: 1 };
  show(`object_${action}`, object);
  console.log(Object.isFrozen(object), Object.isSealed(object));
  show(`object_${action}`, undefined);
  show(`object_${action}`, new Proxy({}, { preventExtensions: fail }));
}

console.log('-- properties');
const hostile = new Proxy({}, { get: fail, set: fail, has: fail, deleteProperty: fail, getOwnPropertyDescriptor: fail, ownKeys: fail, defineProperty: fail });
const makers = [() => ({ __proto__: { 1: 'up' }, 0: 'a', 名: 'b' }), () => Object.freeze(['a']), () => 'ab', () => null, () => hostile];
for (const make of makers) {
  for (const [way, key] of [['property', 0], ['named_property', '名'], ['element', 1]]) {
    const object = make();
    show(`has_${way}`, object, key);
    show(`set_${way}`, object, key, 'new');
    show(`get_${way}`, object, key);
    if (way !== 'named_property') show(`delete_${way}`, object, key);
  }
  for (const key of ['0', '1', 0, symbol]) show('has_own_property', make(), key);
  show('get_property_names', make());
  show('define_properties', make(), 'k', 1, 7);
}
show('get_property', { [symbol]: 1 }, symbol);
show('get_property', {}, { toString: fail });
show('set_named_property', Object.defineProperty({}, 'a', { set: fail }), 'a', 1);
show('define_properties', {}, 5, 1, 0);
for (const attributes of [0, 1, 2, 4]) {
  const object = {};
  show('define_properties', object, symbol, 1, attributes);
  console.log(Object.getOwnPropertyDescriptor(object, symbol));
}
const keyed = Object.create({ __proto__: null, inherited: 1, hidden: 1, 7: 1 }, {
  hidden: { value: 1 },
  writable: { value: 1, writable: true },
  configurable: { value: 1, configurable: true },
  accessor: { get: fail, enumerable: true },
  2: { value: 1, enumerable: true },
  [symbol]: { value: 1, enumerable: true },
});
for (const filter of [0, 1, 2, 4, 8, 16, 18]) show('get_all_property_names', keyed, 1, filter, 0);
for (const filter of [0, 2]) show('get_all_property_names', keyed, 0, filter, 1);
show('get_all_property_names', {}, 2, 0, 0);

console.log('-- calls');
function echo(...values) {
  return [this, ...values];
}
for (const name of ['call_function', 'make_callback']) {
  for (const receiver of [undefined, 5, { a: 1 }]) show(name, echo, receiver, 1, 2);
  for (const callee of [fail, {}, Any]) show(name, callee, {});
}
for (const callee of [Array, Any, function thrower() { fail(); }, 5]) show('new_instance', callee, null, 1, 2);
for (const source of ['let seen = [1].map((x) => x + 1); seen', 'seen[0] + "名"', 'this', 'throw 1', '1 +', 5]) show('run_script', source);

console.log('-- wraps and tags');
for (const object of [Object.freeze({}), fail, external, 5, null]) {
  for (const name of ['unwrap', 'wrap', 'wrap', 'unwrap', 'remove_wrap', 'remove_wrap', 'wrap']) show(name, object);
  show('check_object_type_tag', object, 0, 0);
  for (const upper of [2, 3]) show('type_tag_object', object, 1, upper);
  for (const upper of [2, 3]) show('check_object_type_tag', object, 1, upper);
  if (object === fail) show('unwrap', Object.create(object));
}

console.log('-- bytes');
show('create_arraybuffer', 2);
for (const size of [0, 3]) show('create_buffer_copy', size);
const bytes = Uint8Array.from({ length: 16 }, (_, i) => i + 1).buffer;
for (let type = 0; type < 9; type++) show('get_typedarray_info', show('create_typedarray', bytes, 1, 8, type));
for (const rest of [[1, 1, 5], [5, 0, 5], [0, 20, 1], [1, 0, 11]]) show('create_typedarray', bytes, ...rest);
show('create_typedarray', new Uint8Array(1), 1, 0, 1);
const view = show('create_dataview', bytes, 2, 3);
show('create_dataview', bytes, 14, 3);
show('create_dataview', view, 0, 0);
for (const value of [bytes, view, new Uint16Array(bytes, 2, 2), {}]) {
  for (const type of ['arraybuffer', 'dataview', 'buffer']) show(`get_${type}_info`, value);
}
show('get_typedarray_info', view);
const doomed = new ArrayBuffer(4);
const onDoomed = new Uint16Array(doomed, 2);
for (const name of ['is_detached', 'detach', 'is_detached', 'detach']) console.log(name, outcomeOf(`${name}_arraybuffer`, 0, doomed));
onDoomed[0] = 1;
console.log(doomed.byteLength, onDoomed.length, onDoomed.byteOffset, onDoomed[0]);
show('detach_arraybuffer', onDoomed);
show('is_detached_arraybuffer', 5);
const moved = new ArrayBuffer(1);
structuredClone(moved, { transfer: [moved] });
console.log('transferred', outcomeOf('is_detached_arraybuffer', 0, moved));

console.log('-- kinds');
const samples = [undefined, null, true, 1, 's', symbol, {}, fail, Any, external, new Proxy(fail, {}), new Proxy([], {}), [], new Date(0), new TypeError('e'), { __proto__: Array.prototype }, Promise.resolve(), { then: fail }, bytes, view, new Int8Array(1), Buffer.alloc(1)];
const kinds = ['array', 'date', 'error', 'promise', 'arraybuffer', 'typedarray', 'dataview', 'buffer'];
for (const value of samples) {
  console.log(brief(value), outcomeOf('typeof', 0, value), kinds.filter((kind) => outcomeOf(`is_${kind}`, 0, value) !== 'ok'));
}
