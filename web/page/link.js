import { framed, on } from "./dom.js";

// Safari throws past 100 changes of address in 30 seconds.
const minInterval = 320;
const savesOnLeaving = 3;
const noteKey = "perceptronlab-reload";

/** Keeps the run in the address bar. */
export class Link {
  /** @type {App | undefined} */
  #app;
  /** @type {string | undefined} */
  #pending;
  #cooling = false;
  /** @type {string[]} addresses that a reload may have chosen */
  #outdated = [];
  #store;

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * Gives the app the address, now and whenever the user changes it.
   * @param {App} app
   */
  connect(app) {
    this.#app = app;
    const report = () => {
      this.#pending = undefined;
      app.handle({ kind: "link", text: location.hash.slice(1) });
    };
    on(window, "popstate", report);
    const [reached, ...outdated] = takeNote();
    if (outdated.includes(location.hash) && wasReloaded()) history.replaceState(null, "", reached);
    report();
  }

  /**
   * @param {string} fragment
   * @param {boolean} push
   */
  set(fragment, push) {
    const hash = `#${fragment.replace(/^#/, "")}`;
    // A frame shares the Back button with the page around it.
    if (push && !framed) {
      this.flush();
      if (hash !== location.hash) history.pushState(null, "", hash);
      return;
    }
    this.#pending = hash;
    if (!this.#cooling) this.#flushAndCool();
  }

  #flushAndCool() {
    this.#cooling = this.#pending !== undefined;
    this.flush();
    if (this.#cooling) setTimeout(() => this.#flushAndCool(), minInterval);
  }

  flush() {
    // The address of a large run names what is stored, so it must not get there first.
    if (this.#pending === undefined || this.#store.unsafeWrites > 0) return;
    history.replaceState(null, "", this.#pending);
    this.#pending = undefined;
  }

  /** Has the app write its run. A reload has already chosen its address, so a note carries the newer one. */
  save() {
    const asked = location.hash;
    this.#app?.save();
    this.flush();
    if (asked === location.hash) return;
    this.#outdated = [asked, ...this.#outdated].slice(0, savesOnLeaving);
    inSession((storage) => storage.setItem(noteKey, [location.hash, ...this.#outdated].join(" ")));
  }

  /** A file on this machine is no address to share. */
  pageURL() {
    return location.protocol === "file:" ? "" : location.href.split("#")[0];
  }
}

function wasReloaded() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return navigation?.type === "reload";
}

function takeNote() {
  const note = inSession((storage) => storage.getItem(noteKey));
  inSession((storage) => storage.removeItem(noteKey));
  return note?.split(" ") ?? [];
}

/**
 * Session storage throws where it is blocked or full. Only the last moment of a run depends on it.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function inSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
