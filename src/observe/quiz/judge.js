// Holds an answer against every order that a script can print in, and explains a mistake.
'use strict';

const { at, counted, quote } = require('../why/names.js');

/** @typedef {import('../why/inquiry.js').Item} Item */
/** @typedef {import('../why/reasons.js').Link} Link */
/** @typedef {{story: import('../why/inquiry.js').Story, items: Item[], lines: string[]}} Order */

// Each costs a run of the script.
const MOST_ORDERS_CONSULTED = 4;

/** @param {string[]} texts */
const either = (texts) => texts.map(quote).join(' or ');

class Judge {
  /** @param {InstanceType<typeof import('../why/inquiry.js').Inquiry>} inquiry */
  constructor(inquiry) {
    this.inquiry = inquiry;
    /** @type {Map<string, Order>} */
    const distinct = new Map();
    for (const story of inquiry.stories) {
      const items = story.items.filter(
        (it) => it.type === 'output' && it.descriptor === 1 && it.text,
      );
      const lines = items.map(({ text }) => text);
      if (!distinct.has(lines.join('\n'))) distinct.set(lines.join('\n'), { story, items, lines });
    }
    this.orders = [...distinct.values()];
  }

  /** What may be answered, in the source's order, with lines that only look as if they print. */
  candidates() {
    /** @type {{text?: string, line?: number}[]} */
    const printed = this.orders.flatMap(({ items }) => items);
    const all = [...printed, ...this.inquiry.printedLiterals()];
    all.sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.text < b.text ? -1 : 1));
    return [...new Set(all.map(({ text }) => text))];
  }

  /** @param {string[]} start */
  ordersAfter(start) {
    return this.orders.filter(({ lines }) => start.every((text, i) => text === lines[i]));
  }

  /**
   * What can follow a legal start. `undefined` among them means that the output can end there.
   * @param {string[]} start
   */
  next(start) {
    return [...new Set(this.ordersAfter(start).map(({ lines }) => lines[start.length]))];
  }

  /**
   * Why something else must come before `given`: by rules alone, if some order shows that.
   * @type {(orders: Order[], place: number, given: string) => Link[]}
   */
  #tooEarly(orders, place, given) {
    /** @type {Link[]} */
    let best;
    for (const { story, items, lines } of orders.slice(0, MOST_ORDERS_CONSULTED)) {
      const pair = [items[place], items[lines.indexOf(given, place)]];
      const links = this.inquiry.explain(
        story,
        pair,
        pair.map(({ text }) => quote(text)),
      );
      if (!links.some((link) => link.restsOnTiming)) return links;
      best ??= links;
    }
    return best;
  }

  /**
   * @param {string[]} start legal
   * @param {string | undefined} given which cannot follow it; undefined for the end of the output
   * @returns {{verdict: string, links: Link[]}}
   */
  mistake(start, given) {
    const place = start.length;
    const orders = this.ordersAfter(start);
    const due = this.next(start).filter(Boolean);
    const position = place === 0 ? 'first' : 'next';
    if (given === undefined) {
      const where = due.length === 1 ? at(orders[0].items[place]) : '';
      return {
        verdict: `There is more: ${either(due)}${where} comes ${position}.`,
        links: [],
      };
    }
    const later = orders.filter(({ lines }) => lines.includes(given, place));
    if (later.length > 0) {
      const verdict = `${quote(given)} cannot come yet: ${either(due)} comes ${position}.`;
      return { verdict, links: this.#tooEarly(later, place, given) };
    }
    const times = start.filter((text) => text === given).length;
    if (times > 0) {
      const often = times === 1 ? 'once' : counted(times, 'time');
      return { verdict: `${quote(given)} is printed only ${often}.`, links: [] };
    }
    const isEver = this.orders.some(({ lines }) => lines.includes(given));
    const fate = isEver ? 'not printed in a run that starts like that' : 'never printed';
    const site = this.inquiry.printedLiterals().find(({ text }) => text === given);
    return {
      verdict: `${quote(given)} is ${fate}.`,
      links: site ? this.inquiry.explainAbsence(orders[0].story, site) : [],
    };
  }
}

module.exports = { Judge, either };
