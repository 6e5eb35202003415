// tar packs a folder with gzip, lists it and unpacks it.
import fs from 'node:fs';
import * as tar from 'tar';
import makeFolder from './fixtures/folder.js';

const cwd = makeFolder({ 'in/a.txt': 'a'.repeat(70000), 'in/深/文件.txt': '内容' });
const file = `${cwd}/all.tgz`;
await tar.create({ cwd, file, gzip: true }, ['in']);
const names = [];
tar.list({ file, sync: true, onReadEntry: ({ path, size }) => names.push(`${path} ${size}`) });
const out = makeFolder();
await tar.extract({ cwd: out, file, strip: 1 });
console.log(names.sort(), fs.statSync(file).size < 1000, fs.readFileSync(`${out}/深/文件.txt`, 'utf8'));
