const table = "kept";
const patience = 3000;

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
    this.settled = this.#write(key, data).then(
      () => {
        this.#failing = false;
      },
      () => {
        if (!this.#failing) failed();
        this.#failing = true;
      },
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
