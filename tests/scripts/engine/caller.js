// f.caller is the sloppy function whose call of f is in progress, or else null.
function whoCalls() {
  return whoCalls.caller;
}
function plain() {
  return whoCalls();
}
function strict() {
  'use strict';
  return whoCalls();
}
function throughC() {
  return [0].map(whoCalls)[0];
}
function recursive(depth) {
  return depth > 0 ? recursive(depth - 1) : arguments.callee.caller;
}
const arrow = () => whoCalls();
console.log(plain(), strict(), throughC(), recursive(1), arrow(), whoCalls.caller, plain.arguments);
try {
  strict.caller;
} catch (error) {
  console.log(error.name);
}
