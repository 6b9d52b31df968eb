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

/**
 * Rejects if storage takes too long to answer, as it can for ever.
 * @param {Promise<unknown>} work
 */
const inTime = (work) => Promise.race([work, new Promise((_, giveUp) => setTimeout(giveUp, patience))]);

/** What the app keeps on this device. IndexedDB has room for large runs; a copy in memory answers at once. */
export class Store {
  /** @type {Map<IDBValidKey, Uint8Array>} */
  #values = new Map();
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Promise<unknown> | undefined} */
  #reconnecting;
  /** @type {Set<string>} the keys whose last write failed, and will be tried again */
  #owed = new Set();
  #failing = false;
  /** Resolves when every write so far has ended, well or badly. */
  settled = Promise.resolve();
  /** How many writes would be lost if the page were left now. */
  unsafeWrites = 0;

  /** Reads what was kept. Storage that is blocked, or never answers, gives an empty store. */
  static async open() {
    const store = new Store();
    await inTime(store.#read()).catch(() => {});
    return store;
  }

  async #connect() {
    const opening = indexedDB.open("perceptronlab");
    opening.onupgradeneeded = () => opening.result.createObjectStore(table);
    const database = await answer(opening);
    // iOS closes it in the background. A page that is being left has no time to open it again then.
    database.onclose = () => this.#reconnect().catch(() => {});
    this.#database?.close();
    this.#database = database;
    return database;
  }

  #reconnect() {
    this.#reconnecting ??= inTime(this.#connect()).finally(() => {
      this.#reconnecting = undefined;
    });
    return this.#reconnecting;
  }

  async #read() {
    const kept = (await this.#connect()).transaction(table).objectStore(table);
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
    const ended = (/** @type {boolean} */ failure) => {
      if (failure && !this.#failing) failed();
      this.#failing = failure;
    };
    const written = this.#keep(key, data.length > largeValue).then(
      () => ended(false),
      (error) => {
        ended(true);
        if (this.#mayPass(error)) this.#tryLater(key, failed);
      },
    );
    this.settled = this.settled.then(() => written);
  }

  /**
   * Writes, and if the connection has been lost, writes again on a new one.
   * @param {string} key
   * @param {boolean} large
   */
  async #keep(key, large) {
    try {
      await (large ? this.#unsafely(this.#write(key)) : this.#write(key));
    } catch (error) {
      if (!this.#mayPass(error)) throw error;
      await this.#unsafely(this.#reconnect().then(() => this.#write(key)));
    }
  }

  /**
   * Full storage stays full. Storage that never opened is left alone, since what it holds was not read.
   * @param {unknown} error
   */
  #mayPass(error) {
    return Boolean(this.#database) && !(error instanceof DOMException && error.name === "QuotaExceededError");
  }

  /**
   * @param {string} key
   * @param {() => void} failed
   */
  #tryLater(key, failed) {
    if (this.#owed.has(key)) return;
    this.#owed.add(key);
    setTimeout(() => {
      this.#owed.delete(key);
      this.set(key, /** @type {Uint8Array} */ (this.get(key)), failed);
    }, patience);
  }

  /** @param {Promise<unknown>} write */
  #unsafely(write) {
    this.unsafeWrites++;
    return write.finally(() => this.unsafeWrites--);
  }

  /**
   * Writes the key's latest value, so that a second try never undoes a newer write.
   * @param {string} key
   */
  #write(key) {
    return new Promise((resolve, reject) => {
      if (!this.#database) return reject();
      const transaction = this.#database.transaction(table, "readwrite");
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      transaction.objectStore(table).put(this.get(key), key);
      // A page that is closing does not live to see the automatic commit.
      transaction.commit();
    });
  }
}
