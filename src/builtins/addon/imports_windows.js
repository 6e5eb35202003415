// What a Windows library takes from node.exe. Addons bind those functions only when they first call
// them, so one that Rondo lacks would end the process then.
'use strict';

// Places in a 64-bit PE file, from the start of the part that each is in.
const PE_HEADER_POINTER = 0x3c;
const HEADER = { sectionCount: 6, optionalSize: 20, optional: 24, directories: 136 };
const PE_64 = 0x20b;
const SECTION = { size: 40, address: 12, sizeInFile: 16, offset: 20 };
const BY_NUMBER = 0x80; // in the last byte of an entry, which then has no name

// The two lists of libraries: those bound on loading, and those bound on first use.
const LISTS = [
  { directory: 1, size: 20, library: 12, names: 0 },
  { directory: 13, size: 32, library: 4, names: 16 },
];

/** @type {(file: Buffer, header: number, address: number) => number} */
function offsetOf(file, header, address) {
  let section = header + HEADER.optional + file.readUInt16LE(header + HEADER.optionalSize);
  for (let left = file.readUInt16LE(header + HEADER.sectionCount); left > 0; left--) {
    const distance = address - file.readUInt32LE(section + SECTION.address);
    if (distance >= 0 && distance < file.readUInt32LE(section + SECTION.sizeInFile))
      return file.readUInt32LE(section + SECTION.offset) + distance;
    section += SECTION.size;
  }
  throw new RangeError('The address is in no section');
}

/** @param {Buffer} file */
function* readImports(file) {
  const header = file.readUInt32LE(PE_HEADER_POINTER);
  if (file.readUInt16LE(header + HEADER.optional) !== PE_64) return;
  const follow = (/** @type {number} */ place) => offsetOf(file, header, file.readUInt32LE(place));
  const textAt = (/** @type {number} */ place) =>
    file.toString('latin1', place, file.indexOf(0, place));

  for (const { directory, size, library, names } of LISTS) {
    const pointer = header + HEADER.directories + directory * 8;
    if (file.readUInt32LE(pointer) === 0) continue;
    for (let item = follow(pointer); file.readUInt32LE(item + library) !== 0; item += size) {
      if (textAt(follow(item + library)).toLowerCase() !== 'node.exe') continue;
      for (let entry = follow(item + names); file.readUInt32LE(entry) !== 0; entry += 8) {
        if (!(file[entry + 7] & BY_NUMBER)) yield textAt(follow(entry) + 2);
      }
    }
  }
}

/**
 * A file that makes no sense has no imports here: Windows says what is wrong with it.
 * @param {string} filename
 * @returns {string[]}
 */
function importsFromNode(filename) {
  try {
    return [...readImports(require('../fs/fs.js').readFileSync(filename))];
  } catch (error) {
    if (error instanceof RangeError || error.syscall) return [];
    throw error;
  }
}

module.exports = { importsFromNode };
