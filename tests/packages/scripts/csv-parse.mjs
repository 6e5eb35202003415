// csv-parse reads a stream that is cut in the middle of characters.
import { Readable } from 'node:stream';
import { parse } from 'csv-parse';

const bytes = Buffer.from('\ufeffname,score\r\n"李, ""雷""",9.5\r\n"two\nlines",7\r\n');
const source = Readable.from(Array.from(bytes, (byte) => Buffer.of(byte)));
for await (const row of source.pipe(parse({ bom: true, columns: true, cast: true }))) console.log(row);
parse('a,b\n1', (error) => console.log(error.code, error.message));
