// glob walks a folder in three ways, and minimatch matches names.
import { Readable } from 'node:stream';
import { glob, globIterate, globSync } from 'glob';
import { minimatch } from 'minimatch';
import makeFolder from './fixtures/folder.js';

const cwd = makeFolder({ 'a.js': '', '.hidden.js': '', 'lib/b.ts': '', 'lib/深/c.js': '', 'x/d.js': '' });
console.log((await glob('**/*.{js,ts}', { cwd, ignore: 'x/**' })).sort());
console.log(globSync('*', { cwd, dot: true, mark: true }).sort());
console.log((await Readable.from(globIterate('lib/**/!(b).*', { cwd })).toArray()).sort());
console.log(['é1', 'e', '11'].filter(minimatch.filter('[[:alpha:]]+([0-9])')), minimatch.braceExpand('a{1..3}'));
