import { on } from "./dom.js";
import { deviceNotes, tabNotes } from "./notes.js";

const name = "perceptronlab";
const table = "kept";
const noteKey = "unfinished";
const patience = 3000;
/** As ui.LargePrefix: these keys are read only when they are asked for. */
const largePrefix = "large-";

/**
 * A write that has yet to reach the database.
 * @typedef {object} Write
 * @property {string} key
 * @property {Uint8Array} [data] what the key becomes, whatever it was
 * @property {Uint8Array[]} [pieces] or what a large key becomes
 * @property {Change} [change] or else what follows from its value at the time
 * @property {() => void} [ended] called once `change` is needed no more
 * @property {boolean} [sent]
 */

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
 * @template T
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
const inTime = (work) => Promise.race([work, new Promise((_, giveUp) => setTimeout(giveUp, patience))]);

/** @type {(a?: Uint8Array, b?: Uint8Array) => boolean} */
const same = (a, b) => a === b || Boolean(a && b && a.length === b.length && a.every((byte, i) => byte === b[i]));

/** @type {(old: Uint8Array | undefined, write: Write) => Uint8Array | undefined} */
const applied = (old, { key, data, change }) => data ?? change?.(old)[key] ?? old;

/**
 * A large value's first piece is under its key, and any others under KEY/0001 and so on.
 * @param {string} key
 */
const everyPiece = (key) => IDBKeyRange.bound(key, `${key}/~`);

/**
 * Each piece has a task of its own, since the browser copies and compresses it on this thread.
 * @type {(kept: IDBObjectStore, key: string, pieces: Uint8Array[], done: () => void, i?: number) => void}
 */
function putPieces(kept, key, pieces, done, i = 0) {
  const put = kept.put(pieces[i], i === 0 ? key : `${key}/${String(i).padStart(4, "0")}`);
  if (i + 1 < pieces.length) put.onsuccess = () => putPieces(kept, key, pieces, done, i + 1);
  else done();
}

/** @type {(kept: IDBObjectStore, key: string) => Promise<Uint8Array[]>} */
async function getPieces(kept, key) {
  const pieces = [];
  for (const where of await answer(kept.getAllKeys(everyPiece(key)))) pieces.push(await answer(kept.get(where)));
  return pieces;
}

/** @type {() => {key: string, olds: (Uint8Array | null)[], writes: ReturnType<Change>}[]} */
const takeNotes = () =>
  JSON.parse(deviceNotes.take(noteKey) || "[]", (_, value) => (value?.bytes ? Uint8Array.from(value.bytes) : value));

/** What the app keeps on this device, which all of its tabs share. A copy in memory answers at once. */
export class Store {
  /** @type {Map<string, Uint8Array | undefined>} each small value, as this tab last saw it in the database */
  #stored = new Map();
  /** @type {Map<string, Uint8Array | undefined>} and with the waiting writes made */
  #values = new Map();
  /** @type {Write[]} oldest first */
  #waiting = [];
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {"working" | "reconnecting" | "retrying" | "resting"} */
  #state = "working";
  #failing = false;
  /** The browser refused to open it, which is more than being slow. */
  #blocked = false;
  /** @type {string | undefined} that has yet to be written */
  #tabText;
  /** @type {BroadcastChannel | undefined} to the other tabs */
  #tabs;
  /** @type {App | undefined} */
  #app;
  /** Resolves when every write so far has ended, well or badly. */
  settled = Promise.resolve();

  /**
   * Reads what was kept. Storage that is blocked, or never answers, gives an empty store.
   * @param {Promise<unknown>} loading keeps this thread busy, so until it ends an answer is not late
   */
  static async open(loading) {
    const store = new Store();
    // A tab that was frozen, or kept for the Back button, has missed what the others said.
    on(document, "visibilitychange", () => document.hidden || store.#refresh());
    on(document, "resume", () => store.#refresh());
    const read = store.#refresh().then(() => {
      store.#blocked = !store.#database;
    });
    await loading;
    await inTime(read).catch(() => {});
    store.#finishNoted();
    on(window, "storage", () => store.#finishNoted());
    return store;
  }

  /** A change takes two steps, and a page that is being left has no time for the second. So any other page makes it. */
  noteUnfinished() {
    const changes = this.#waiting.filter(({ change }) => change);
    const notes = [...new Set(changes.map(({ key }) => key))].map((key) => {
      /** @type {ReturnType<Change>} */
      const writes = {};
      // The first few changes may yet arrive, so any value on the way is this tab's own.
      const olds = [];
      for (const write of changes.filter((change) => change.key === key)) {
        const old = writes[key] ?? this.#stored.get(key);
        olds.push(old ?? null);
        Object.assign(writes, write.change?.(old));
      }
      return { key, olds, writes };
    });
    if (notes.length === 0) return;
    const text = JSON.stringify([...takeNotes(), ...notes], (_, value) =>
      value instanceof Uint8Array ? { bytes: [...value] } : value,
    );
    deviceNotes.write(noteKey, text);
  }

  /** Makes each noted change, unless another tab has written its key since. */
  #finishNoted() {
    for (const { key, olds, writes } of takeNotes()) {
      /** @type {(now?: Uint8Array) => boolean} */
      const untouched = (now) => olds.some((old) => same(now, old ?? undefined));
      this.write({ key, change: (now) => (untouched(now) ? writes : {}) });
      this.#app?.handle({ kind: "stored" });
    }
  }

  /**
   * Tells the app from now on of failures, and of what other tabs store.
   * @param {App} app
   */
  connect(app) {
    this.#app = app;
  }

  async #connect() {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(table);
    const database = await answer(opening);
    // iOS closes it in the background. A page that is being left has no time to open it again then.
    database.onclose = () => this.#connect().catch(() => {});
    this.#database?.close();
    this.#database = database;
    this.#tabs ??= new BroadcastChannel(name);
    this.#tabs.onmessage = ({ data: key }) => this.#refresh([key]);
  }

  /** @param {IDBTransactionMode} [mode] */
  #table(mode) {
    if (!this.#database) throw new Error("Storage is blocked.");
    return this.#database.transaction(table, mode).objectStore(table);
  }

  /**
   * Reads, on a new connection if there is none or it has been lost.
   * @template T
   * @param {(kept: IDBObjectStore) => Promise<T>} read
   */
  async #read(read) {
    try {
      return await read(this.#table());
    } catch {
      return this.#connect()
        .then(() => read(this.#table()))
        .catch(() => undefined);
    }
  }

  /** @param {string[]} [keys] by default, all the small ones */
  #refresh(keys) {
    return this.#read(async (kept) => {
      const all = keys ?? /** @type {string[]} */ (await answer(kept.getAllKeys()));
      const small = all.filter((key) => !key.startsWith(largePrefix));
      await Promise.all(small.map(async (key) => this.#take(key, await answer(kept.get(key)))));
    });
  }

  /**
   * Takes on a value that the database holds.
   * @param {string} key
   * @param {Uint8Array | undefined} data
   */
  #take(key, data) {
    if (key.startsWith(largePrefix) || same(data, this.#stored.get(key))) return;
    this.#stored.set(key, data);
    const before = this.get(key);
    this.#values.set(key, this.#withWaiting(key, data));
    if (!same(before, this.get(key))) this.#app?.handle({ kind: "stored" });
  }

  /** @type {(key: string, data?: Uint8Array) => Uint8Array | undefined} */
  #withWaiting(key, data) {
    return this.#waiting.filter((write) => write.key === key).reduce(applied, data);
  }

  /** @param {string} key */
  get(key) {
    return this.#values.get(key);
  }

  /** @param {string} key */
  async getLarge(key) {
    const waiting = this.#waiting.find((write) => write.key === key)?.pieces;
    return waiting ?? (await this.#read((kept) => getPieces(kept, key))) ?? [];
  }

  /** @param {Write} write */
  write(write) {
    if (!write.key.startsWith(largePrefix)) this.#values.set(write.key, applied(this.get(write.key), write));
    // A second try at an older value must not undo this one.
    if (!write.change) this.#waiting = this.#waiting.filter(({ key, change }) => change || key !== write.key);
    this.#waiting.push(write);
    if (this.#state === "working" || this.#state === "retrying") this.#send(write);
  }

  /** Whether a large value is on its way. Browsers write one in steps, which leaving the page cuts short. */
  get writingLarge() {
    return this.#state !== "resting" && this.#waiting.some(({ key }) => key.startsWith(largePrefix));
  }

  /**
   * Keeps a little text for this tab alone. It may name a large value, and so waits for any that is on its way.
   * @param {string} text
   */
  writeTab(text) {
    this.#tabText = text;
    this.#flushTab();
  }

  #flushTab() {
    if (this.#tabText === undefined || this.writingLarge) return;
    tabNotes.write("tab", this.#tabText);
    this.#tabText = undefined;
  }

  /** @param {Write} write */
  #send(write) {
    write.sent = true;
    const ended = this.#commit(write).then(
      (data) => {
        if (this.#state === "retrying") this.#state = "working";
        this.#failing = false;
        this.#end(write);
        this.#take(write.key, data);
        if (write.change) this.#tabs?.postMessage(write.key);
      },
      (error) => {
        write.sent = false;
        // Full storage stays full, and blocked storage blocked.
        if (!this.#blocked && error?.name !== "QuotaExceededError") return this.#recover();
        this.#end(write);
        this.#fail();
      },
    );
    this.settled = this.settled.then(() => ended);
  }

  /** @param {Write} write */
  #end(write) {
    this.#waiting = this.#waiting.filter((other) => other !== write);
    write.ended?.();
    this.#flushTab();
  }

  #fail() {
    if (!this.#failing) this.#app?.handle({ kind: "failure", problem: "web.error.store" });
    this.#failing = true;
  }

  /** Sends the waiting writes again, in order, on a new connection: at once, and then every so often. */
  async #recover() {
    if (this.#state === "retrying") return this.#rest();
    if (this.#state !== "working") return;
    this.#state = "reconnecting";
    await this.#retry();
  }

  #retry() {
    return inTime(this.#connect()).then(
      () => {
        this.#state = "retrying";
        for (const write of this.#waiting.filter(({ sent }) => !sent)) this.#send(write);
      },
      () => this.#rest(),
    );
  }

  #rest() {
    this.#state = "resting";
    this.#flushTab();
    this.#fail();
    setTimeout(() => this.#retry(), patience);
  }

  /**
   * Makes a write in one transaction, during which no other tab can write. It resolves to the key's value.
   * @param {Write} write
   * @returns {Promise<Uint8Array | undefined>}
   */
  #commit({ key, data, pieces, change }) {
    return new Promise((resolve, reject) => {
      const kept = this.#table("readwrite");
      const { transaction } = kept;
      transaction.onabort = () => reject(transaction.error);
      // What follows a large value may name it, so if the page closes first they must be lost together.
      const mayOutlivePage = pieces || !this.writingLarge;
      /** @type {(writes: ReturnType<Change>, old?: Uint8Array) => void} */
      const finish = (writes, old) => {
        for (const [where, value] of Object.entries(writes)) {
          if (value) kept.put(value, where);
          else kept.delete(where.startsWith(largePrefix) ? everyPiece(where) : where);
        }
        transaction.oncomplete = () => resolve(writes[key] ?? old);
        // A page that is closing does not live to see the automatic commit.
        if (mayOutlivePage) transaction.commit();
      };
      if (pieces) {
        kept.delete(everyPiece(key));
        return putPieces(kept, key, pieces, () => finish({}));
      }
      if (!change) return finish({ [key]: data ?? null });
      answer(kept.get(key))
        .then((old) => finish(change(old), old))
        .catch(reject);
    });
  }
}
