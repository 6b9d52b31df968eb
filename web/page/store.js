const table = "kept";
const patience = 3000;
/** Browsers write a value of more bytes than this in steps, which leaving the page cuts short. */
const largeValue = 60_000;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** What the app keeps on this device. IndexedDB has room for large runs; a copy in memory answers at once. */
export class Store {
  /** @type {Map<IDBValidKey, Uint8Array>} */
  #values = new Map();
  /** @type {IDBDatabase | undefined} */
  #database;
  #failing = false;
  /** Resolves when every write so far has ended, well or badly. */
  settled = Promise.resolve();
  /** How many writes would be lost if the page were left now. */
  unsafeWrites = 0;

  /** Reads what was kept. Storage that is blocked, or never answers, gives an empty store. */
  static async open() {
    const store = new Store();
    await Promise.race([store.#read().catch(() => {}), new Promise((giveUp) => setTimeout(giveUp, patience))]);
    return store;
  }

  async #read() {
    const opening = indexedDB.open("perceptronlab");
    opening.onupgradeneeded = () => opening.result.createObjectStore(table);
    this.#database = await answer(opening);
    const kept = this.#database.transaction(table).objectStore(table);
    const [keys, values] = await Promise.all([answer(kept.getAllKeys()), answer(kept.getAll())]);
    this.#values = new Map([...keys.map((key, i) => /** @type {const} */ ([key, values[i]])), ...this.#values]);
  }

  /** @param {string} key */
  get(key) {
    return this.#values.get(key);
  }

  /**
   * @param {string} key
   * @param {Uint8Array} data
   * @param {() => void} failed called for the first of a series of failures
   */
  set(key, data, failed) {
    this.#values.set(key, data);
    const unsafe = data.length > largeValue ? 1 : 0;
    this.unsafeWrites += unsafe;
    const ended = (/** @type {boolean} */ failure) => {
      this.unsafeWrites -= unsafe;
      if (failure && !this.#failing) failed();
      this.#failing = failure;
    };
    this.settled = this.#write(key, data).then(
      () => ended(false),
      () => ended(true),
    );
  }

  /**
   * @param {string} key
   * @param {Uint8Array} data
   */
  #write(key, data) {
    return new Promise((resolve, reject) => {
      if (!this.#database) return reject();
      const transaction = this.#database.transaction(table, "readwrite");
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
      transaction.objectStore(table).put(data, key);
      // A page that is closing does not live to see the automatic commit.
      transaction.commit();
    });
  }
}
