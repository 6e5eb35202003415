// util.parseArgs: a command line becomes tokens, and the tokens become values and positionals.
'use strict';

const { codedError, invalidArgType, invalidArgValue } = require('../errors/errors.js');
const validate = require('../errors/validate.js');

/** @typedef {{type: string, short?: string, multiple?: boolean, default?: any}} Option */
/** @typedef {Map<string, Option>} Options by long name */
/** @typedef {Record<string, any>} Token */

/** @type {(kind: string, message: string) => Error} */
function usageError(kind, message) {
  return codedError(TypeError, `ERR_PARSE_ARGS_${kind}`, message);
}

/** @type {(option: Option, path: string) => void} */
function checkDefinition(option, path) {
  validate.validateObject(option, path);
  const { type, short, multiple, default: fallback } = option;
  if (type !== 'string' && type !== 'boolean') {
    throw invalidArgType(`${path}.type`, "('string|boolean')", type);
  }
  if (short !== undefined) {
    validate.validateString(short, `${path}.short`);
    if (short.length !== 1)
      throw invalidArgValue(`${path}.short`, short, 'must be a single character');
  }
  if (multiple !== undefined) validate.validateBoolean(multiple, `${path}.multiple`);
  if (fallback === undefined) return;
  const check = type === 'string' ? validate.validateString : validate.validateBoolean;
  if (!multiple) return check(fallback, `${path}.default`);
  validate.validateArray(fallback, `${path}.default`);
  for (const [i, value] of fallback.entries()) check(value, `${path}.default[${i}]`);
}

/**
 * @param {string[]} words
 * @param {Options} options
 */
function tokenize(words, options) {
  /** @type {Token[]} */
  const tokens = [];
  let index = 0;
  // Reversed, since the first option with a letter keeps it.
  const longNames = new Map(
    Array.from(options, ([name, { short }]) => /** @type {const} */ ([short, name])).reverse(),
  );

  /**
   * An option that takes a value, and has none in its own word, takes the next word.
   * @type {(name: string, rawName: string, inline?: string) => void}
   */
  function addOption(name, rawName, inline) {
    const token = { kind: 'option', name, rawName, index, value: inline };
    const wantsNext = inline === undefined && options.get(name)?.type === 'string';
    if (wantsNext && index + 1 < words.length) token.value = words[++index];
    tokens.push({ ...token, inlineValue: token.value === undefined ? undefined : !wantsNext });
  }

  /**
   * "-abfFILE": flags, until one takes the rest of the word as its value.
   * @param {string} word
   */
  function addShortOptions(word) {
    for (let i = 1; i < word.length; i++) {
      const name = longNames.get(word[i]) ?? word[i];
      const takesRest = options.get(name)?.type === 'string' && i + 1 < word.length;
      addOption(name, `-${word[i]}`, takesRest ? word.slice(i + 1) : undefined);
      if (takesRest) return;
    }
  }

  for (let areOptionsOver = false; index < words.length; index++) {
    const word = words[index];
    if (areOptionsOver || word.length < 2 || word[0] !== '-') {
      tokens.push({ kind: 'positional', index, value: word });
    } else if (word === '--') {
      tokens.push({ kind: 'option-terminator', index });
      areOptionsOver = true;
    } else if (word[1] === '-') {
      const equals = word.indexOf('=', 3);
      if (equals < 0) addOption(word.slice(2), word);
      else addOption(word.slice(2, equals), word.slice(0, equals), word.slice(equals + 1));
    } else {
      addShortOptions(word);
    }
  }
  return tokens;
}

/**
 * What strict parsing refuses.
 * @type {(token: Token, option: Option | undefined, allowPositionals: boolean) => void}
 */
function checkUsage({ name, rawName, value, inlineValue }, option, allowPositionals) {
  if (!option) {
    const hint =
      ". To specify a positional argument starting with a '-', place it at the end of the " +
      `command after '--', as in '-- ${JSON.stringify(rawName)}`;
    throw usageError(
      'UNKNOWN_OPTION',
      `Unknown option '${rawName}'${allowPositionals ? hint : ''}`,
    );
  }
  const names = `${option.short ? `-${option.short}, ` : ''}--${name}`;
  let complaint;
  if (option.type === 'boolean') {
    if (value !== undefined) complaint = `Option '${names}' does not take an argument`;
  } else if (value === undefined) {
    complaint = `Option '${names} <value>' argument missing`;
  } else if (!inlineValue && value.length > 1 && value[0] === '-') {
    const shortForm = rawName.startsWith('--') ? '' : ` or '${rawName}-XYZ'`;
    complaint =
      `Option '${rawName}' argument is ambiguous.\n` +
      `Did you forget to specify the option argument for '${rawName}'?\n` +
      `To specify an option argument starting with a dash use '--${name}=-XYZ'${shortForm}.`;
  }
  if (complaint) throw usageError('INVALID_OPTION_VALUE', complaint);
}

/** @param {any} config */
function readConfig(config) {
  const isEvaluating = ['-e', '-p', '--eval', '--print'].some((flag) =>
    process.execArgv.includes(flag),
  );
  const words = config.args ?? process.argv.slice(isEvaluating ? 1 : 2);
  validate.validateArray(words, 'args');
  const strict = config.strict ?? true;
  const flags = {
    strict,
    allowPositionals: config.allowPositionals ?? !strict,
    tokens: config.tokens ?? false,
    allowNegative: config.allowNegative ?? false,
  };
  for (const [name, flag] of Object.entries(flags)) validate.validateBoolean(flag, name);
  validate.validateObject(config.options ?? {}, 'options');
  /** @type {Options} */
  const options = new Map(Object.entries(config.options ?? {}));
  for (const [name, option] of options) checkDefinition(option, `options.${name}`);
  return { words, options, flags };
}

/** @param {object} [config] */
function parseArgs(config = {}) {
  const { words, options, flags } = readConfig(config);
  const tokens = tokenize(words, options);
  const values = Object.create(null);
  const positionals = [];

  for (const token of tokens) {
    if (token.kind === 'positional') {
      if (!flags.allowPositionals) {
        const reason = 'This command does not take positional arguments';
        throw usageError(
          'UNEXPECTED_POSITIONAL',
          `Unexpected argument '${token.value}'. ${reason}`,
        );
      }
      positionals.push(token.value);
    }
    if (token.kind !== 'option') continue;

    const isNegated =
      flags.allowNegative && token.value === undefined && token.name.startsWith('no-');
    if (isNegated) token.name = token.name.slice(3);
    const option = options.get(token.name);
    if (flags.strict) {
      const applies = !isNegated || option?.type === 'boolean';
      checkUsage(token, applies ? option : undefined, flags.allowPositionals);
    }
    const value = token.value ?? !isNegated;
    if (option?.multiple) (values[token.name] ??= []).push(value);
    else if (token.name !== '__proto__') values[token.name] = value;
  }

  for (const [name, option] of options) {
    if (option.default !== undefined) values[name] ??= option.default;
  }
  return flags.tokens ? { values, positionals, tokens } : { values, positionals };
}

module.exports = { parseArgs };
