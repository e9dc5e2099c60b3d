/**
 * Things that happen on the page, kept until the app asks for them.
 * @template T
 */
export class Queue {
  /** @type {(() => T | Promise<T>)[]} */
  #items = [];
  /** @type {((item: T | Promise<T>) => void)[]} */
  #takers = [];

  /** @param {() => T | Promise<T>} make Called when the item is taken, so that a failure always has a listener. */
  push(make) {
    const taker = this.#takers.shift();
    if (taker) taker(make());
    else this.#items.push(make);
  }

  /** @returns {Promise<T>} */
  next() {
    const make = this.#items.shift();
    return new Promise((take) => (make ? take(make()) : this.#takers.push(take)));
  }
}
