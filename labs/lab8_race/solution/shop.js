// A ticket shop, with no race.
'use strict';

/** @param {{ get(key: string): Promise<any>, put(key: string, value: any): Promise<void> }} db */
function createShop(db) {
  const cachedPrices = new Map(); // promises, so that an entry is there from the first call on
  const lastSales = new Map(); // for each show, a promise that never rejects
  let name;

  /** Resolves when the shop is ready to greet a customer. */
  async function open() {
    name = await db.get('name');
  }

  function greet() {
    return `Welcome to ${name}`;
  }

  /** Resolves to how many seats each show has left, in the order of `shows`. */
  function seatsOf(shows) {
    return Promise.all(shows.map((show) => db.get(`seats of ${show}`)));
  }

  /** Sells `count` seats if there are that many, and resolves to whether it did. */
  function buy(show, count) {
    const sale = Promise.resolve(lastSales.get(show)).then(async () => {
      const seats = await db.get(`seats of ${show}`);
      if (seats < count) return false;
      await db.put(`seats of ${show}`, seats - count);
      return true;
    });
    lastSales.set(show, sale.catch(() => {}));
    return sale;
  }

  /** Resolves to a show's price. The database is asked for it at most once. */
  function priceOf(show) {
    if (!cachedPrices.has(show)) {
      const price = db.get(`price of ${show}`);
      cachedPrices.set(show, price);
      price.catch(() => cachedPrices.get(show) === price && cachedPrices.delete(show));
    }
    return cachedPrices.get(show);
  }

  /** Once this has resolved, every new call of priceOf gives the new price. */
  async function setPrice(show, price) {
    await db.put(`price of ${show}`, price);
    cachedPrices.set(show, Promise.resolve(price));
  }

  return { open, greet, seatsOf, buy, priceOf, setPrice };
}

module.exports = { createShop };
