/* Rondo's choices among Duktape's options. The build pastes this file into duk_config.h.
 * Options that remove a built-in cannot be used: the released source has its built-ins baked in.
 */

/* Speed. */
#define DUK_USE_FASTINT
#define DUK_USE_JSON_STRINGIFY_FASTPATH

/* A full object grows by (size + ADD) / DIVISOR: to 4 properties, then 9, then 16 with a hash table.
 * Duktape's own steps, of an eighth, copy each property or item eight times over.
 */
#undef DUK_USE_HOBJECT_ENTRY_MINGROW_ADD
#define DUK_USE_HOBJECT_ENTRY_MINGROW_ADD 12
#undef DUK_USE_HOBJECT_ENTRY_MINGROW_DIVISOR
#define DUK_USE_HOBJECT_ENTRY_MINGROW_DIVISOR 3
#undef DUK_USE_HOBJECT_HASH_PROP_LIMIT
#define DUK_USE_HOBJECT_HASH_PROP_LIMIT 10
#undef DUK_USE_HOBJECT_ARRAY_MINGROW_ADD
#define DUK_USE_HOBJECT_ARRAY_MINGROW_ADD 8
#undef DUK_USE_HOBJECT_ARRAY_MINGROW_DIVISOR
#define DUK_USE_HOBJECT_ARRAY_MINGROW_DIVISOR 2

/* With tail calls, endless recursion never overflows and frames vanish from stack traces. */
#undef DUK_USE_TAILCALL

/* Node has room for about 11,000 small frames, and scripts count on recursing 10,000 deep. */
#undef DUK_USE_CALLSTACK_LIMIT
#define DUK_USE_CALLSTACK_LIMIT 12500

/* Recursion through C is limited by the stack's size (patch 08), not by counting. */
#define DUK_NATIVE_STACK_POINTER() ((duk_uintptr_t)__builtin_frame_address(0))
#define DUK_USE_NATIVE_STACK_CHECK() (DUK_NATIVE_STACK_POINTER() < thr->heap->native_stack_limit)
#undef DUK_USE_NATIVE_CALL_RECLIMIT
#define DUK_USE_NATIVE_CALL_RECLIMIT 10000
#undef DUK_USE_JSON_DEC_RECLIMIT
#define DUK_USE_JSON_DEC_RECLIMIT 100000
#undef DUK_USE_JSON_ENC_RECLIMIT
#define DUK_USE_JSON_ENC_RECLIMIT 5000

/* A duk_slot has the layout of an unpacked value on every platform. */
#undef DUK_USE_PACKED_TVAL

/* Extensions that Node does not have, or that Rondo provides itself. */
#undef DUK_USE_NONSTD_GETTER_KEY_ARGUMENT
#undef DUK_USE_NONSTD_SETTER_KEY_ARGUMENT
#undef DUK_USE_NONSTD_JSON_ESC_U2028_U2029
#undef DUK_USE_NONSTD_STRING_FROMCHARCODE_32BIT

/* Date asks src/engine/library/dates (patch 09). */
#define DUK_USE_DATE_GET_NOW(ctx) date_now()
#define DUK_USE_DATE_GET_LOCAL_TZOFFSET(time) date_zone_offset(time)

/* Nothing can set a finalizer, so no object is searched for one when it is freed. The built-ins
 * still list Duktape.fin, which therefore borrows another function.
 */
#undef DUK_USE_FINALIZER_SUPPORT
#define duk_bi_duktape_object_fin duk_bi_duktape_object_gc
#define DUK_HEAP_REMOVE_FROM_FINALIZE_LIST(heap, header) /* used, but left undefined, by Duktape */
