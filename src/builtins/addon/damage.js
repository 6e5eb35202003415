// Looks at a library before the system does. Linux and FreeBSD map a file that was cut short
// without a word, and the process dies when it reads the part that is not there.
'use strict';

const fs = require('../fs/fs.js');
const { platform, architecture } = require('../process/binding');

// What the first bytes of a library are, as a big-endian number.
const SYSTEMS = [
  { name: 'Linux or FreeBSD', platforms: ['linux', 'freebsd'], start: /^7f454c46/ },
  { name: 'macOS', platforms: ['darwin'], start: /^(c[ef]faedfe|cafebab[ef])/ },
  { name: 'Windows', platforms: ['win32'], start: /^4d5a/ },
];

// Places in the header of a 64-bit little-endian ELF file, and in that of one of its sections.
const HEADER = { size: 64, class: 4, machine: 18, segments: 32, sections: 40, segmentCount: 56 };
const SECTIONS = { count: 60, names: 62, size: 64, type: 4, stringTable: 3 };
const SEGMENT = { size: 56, offset: 8, sizeInFile: 32 };
const LITTLE_ENDIAN_64 = 0x0102;

/** @type {Record<number, string>} */
const MACHINES = { 3: 'ia32', 40: 'arm', 62: 'x64', 183: 'arm64' };

/** @type {(descriptor: number, position: number, size: number) => DataView | undefined} */
function read(descriptor, position, size) {
  const view = new DataView(new ArrayBuffer(size));
  if (position > Number.MAX_SAFE_INTEGER) return undefined;
  return fs.readSync(descriptor, view, 0, size, position) === size ? view : undefined;
}

/** @type {(view: DataView, place: number) => number} */
const offsetAt = (view, place) =>
  view.getUint32(place, true) + view.getUint32(place + 4, true) * 2 ** 32;

/** @type {(descriptor: number, header: DataView) => boolean} */
function isWhole(descriptor, header) {
  const count = header.getUint16(HEADER.segmentCount, true);
  const segments = read(descriptor, offsetAt(header, HEADER.segments), count * SEGMENT.size);
  if (!segments) return false;
  for (let start = 0; start < segments.byteLength; start += SEGMENT.size) {
    const size = offsetAt(segments, start + SEGMENT.sizeInFile);
    const end = offsetAt(segments, start + SEGMENT.offset) + size;
    if (size > 0 && !read(descriptor, end - 1, 1)) return false;
  }
  // The table of sections comes last, so it also shows a download whose end is still zeros.
  const index = header.getUint16(SECTIONS.names, true);
  if (index === 0 || index >= header.getUint16(SECTIONS.count, true)) return true;
  const place = offsetAt(header, HEADER.sections) + index * SECTIONS.size;
  const names = read(descriptor, place, SECTIONS.size);
  return names?.getUint32(SECTIONS.type, true) === SECTIONS.stringTable;
}

/** @param {number} descriptor */
function examine(descriptor) {
  const header = read(descriptor, 0, HEADER.size);
  if (!header) return 'the file is too short';
  const start = header.getUint32(0).toString(16);
  const system = SYSTEMS.find((candidate) => candidate.start.test(start));
  if (!system) return 'it is not a compiled library';
  if (!system.platforms.includes(platform)) return `it was built for ${system.name}`;
  if (system !== SYSTEMS[0]) return undefined;

  const machine = MACHINES[header.getUint16(HEADER.machine, true)];
  if (machine && machine !== architecture) return `it was built for ${machine} processors`;
  if (header.getUint16(HEADER.class, true) !== LITTLE_ENDIAN_64) return undefined;
  return isWhole(descriptor, header) ? undefined : 'the file is cut short or damaged';
}

/**
 * What is wrong with the file, if anything. One that cannot be read is left to the system.
 * @param {string} filename
 * @returns {string | undefined}
 */
function findDamage(filename) {
  let descriptor;
  try {
    descriptor = fs.openSync(filename, 'r');
    return examine(descriptor);
  } catch (error) {
    if (error.syscall) return undefined;
    throw error;
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

module.exports = { findDamage };
