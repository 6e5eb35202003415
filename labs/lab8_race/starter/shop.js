// A ticket shop. It passes its tests, and in production it goes wrong about once a week.
'use strict';

/** @param {{ get(key: string): Promise<any>, put(key: string, value: any): Promise<void> }} db */
function createShop(db) {
  const cachedPrices = new Map();
  let name;

  /** Resolves when the shop is ready to greet a customer. */
  function open() {
    db.get('name').then((value) => (name = value));
    return new Promise((resolve) => setTimeout(resolve, 2)); // the database takes 1 ms at most
  }

  function greet() {
    return `Welcome to ${name}`;
  }

  /** Resolves to how many seats each show has left, in the order of `shows`. */
  async function seatsOf(shows) {
    const seats = [];
    await Promise.all(shows.map(async (show) => seats.push(await db.get(`seats of ${show}`))));
    return seats;
  }

  /** Sells `count` seats if there are that many, and resolves to whether it did. */
  async function buy(show, count) {
    const seats = await db.get(`seats of ${show}`);
    if (seats < count) return false;
    await db.put(`seats of ${show}`, seats - count);
    return true;
  }

  /** Resolves to a show's price. The database is asked for it at most once. */
  async function priceOf(show) {
    if (!cachedPrices.has(show)) cachedPrices.set(show, await db.get(`price of ${show}`));
    return cachedPrices.get(show);
  }

  /** Once this has resolved, every new call of priceOf gives the new price. */
  async function setPrice(show, price) {
    await db.put(`price of ${show}`, price);
    cachedPrices.set(show, price);
  }

  return { open, greet, seatsOf, buy, priceOf, setPrice };
}

module.exports = { createShop };
