// Numbers and counts, as util.inspect writes them.
'use strict';

/**
 * @param {number} number
 * @param {boolean} [separated] to write 1234.5678 as 1_234.567_8
 */
function numberText(number, separated) {
  if (number === 0) return 1 / number < 0 ? '-0' : '0';
  const text = `${number}`;
  if (!separated || text.includes('e')) return text;
  const [whole, fraction] = text.split('.');
  const grouped = whole.replace(/\d(?=(\d{3})+$)/g, '$&_');
  return fraction ? `${grouped}.${fraction.replace(/\d{3}(?=\d)/g, '$&_')}` : grouped;
}

/**
 * "1 more item", "2 more items".
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

module.exports = { counted, numberText };
