// process.env holds only what the system's environment can, however it is written to.
const { env } = process;
env['A=B'] = 'x';
env[''] = 'x';
env.CUT = 'before\0after';
Object.defineProperty(env, 'DEFINED', { value: 5, writable: true, enumerable: true, configurable: true });
console.log([env['A=B'], env[''], env.CUT, env.DEFINED]);

const source = 'process.env.CUT + process.env.DEFINED';
console.log(require('child_process').execFileSync(process.execPath, ['-p', source]).toString().trim());
console.log(structuredClone(env).DEFINED);
