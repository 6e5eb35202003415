// chokidar reports files that are there, and those that come and go.
import { once } from 'node:events';
import fs from 'node:fs';
import { watch } from 'chokidar';
import makeFolder from './fixtures/folder.js';

const cwd = makeFolder({ 'old.txt': '' });
const watcher = watch('.', { cwd, atomic: false });
await once(watcher, 'ready');
console.log(watcher.getWatched()['.']);
fs.writeFileSync(`${cwd}/新.txt`, 'a');
console.log('add', (await once(watcher, 'add'))[0]);
fs.rmSync(`${cwd}/old.txt`);
console.log('unlink', (await once(watcher, 'unlink'))[0]);
await watcher.close();
