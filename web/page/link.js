import { framed, on } from "./dom.js";
import { tabNotes } from "./notes.js";

// Browsers ration changes of address: Safari to 100 in 30 seconds, and to 64 MB in all.
const minInterval = 320;
const outdatedKept = 3;
const noteKey = "reload";

/** Keeps the run in the address bar. */
export class Link {
  /** @type {App | undefined} */
  #app;
  /** @type {string | undefined} */
  #pending;
  /** Whether the pending address is a new entry for the Back button. */
  #push = false;
  /** The address that the app knows of. */
  #known = "";
  #cooling = false;
  /** @type {string[]} the latest addresses to be replaced, of which a reload may have chosen any */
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
      this.#push = false;
      this.#known = location.href;
      app.handle({ kind: "link", text: location.hash.slice(1) });
    };
    on(window, "popstate", () => location.href !== this.#known && report());
    const [reached, ...outdated] = tabNotes.take(noteKey).split(" ");
    if (outdated.includes(location.hash) && wasReloaded()) this.#write(reached, false);
    report();
  }

  /**
   * @param {string} fragment
   * @param {boolean} push
   */
  set(fragment, push) {
    // A frame shares the Back button with the page around it.
    const newEntry = push && !framed;
    if (newEntry) this.flush();
    this.#pending = `#${fragment.replace(/^#/, "")}`;
    this.#push ||= newEntry;
    if (!this.#cooling) this.#flushAndCool();
    else if (newEntry) this.flush();
  }

  #flushAndCool() {
    this.#cooling = this.#pending !== undefined;
    this.flush();
    if (this.#cooling) setTimeout(() => this.#flushAndCool(), minInterval);
  }

  /** The address of a large run names what is stored, so it must not get there first. */
  get #due() {
    return this.#store.writingLarge ? undefined : this.#pending;
  }

  /** Shows the pending address. One that the browser refuses stays pending. */
  flush() {
    if (this.#due === undefined || !this.#write(this.#due, this.#push)) return;
    this.#pending = undefined;
    this.#push = false;
  }

  /**
   * Reports whether the browser took the address. Chromium refuses in silence, and the others throw.
   * @param {string} hash
   * @param {boolean} push
   */
  #write(hash, push) {
    const { href } = new URL(hash, location.href);
    if (href === location.href) return true;
    const old = location.hash;
    this.#known = href;
    // Going to a fragment is outside WebKit's limit on size, which no wait would lift.
    const ways = push
      ? [() => history.pushState(null, "", href), () => location.assign(href)]
      : [() => history.replaceState(null, "", href), () => location.replace(href)];
    ways.some(succeeds);
    this.#known = location.href;
    if (href !== location.href) return false;
    this.#outdated = [old, ...this.#outdated].slice(0, outdatedKept);
    return true;
  }

  /** The run's address, even if the browser has yet to take it. */
  get latest() {
    return new URL(this.#due ?? location.href, location.href);
  }

  /** Has the app write its run. A reload has already chosen its address, so a note carries the newer one. */
  save() {
    this.#app?.save();
    this.flush();
    const { hash } = this.latest;
    const outdated = [location.hash, ...this.#outdated].filter((old) => old !== hash);
    if (outdated.length > 0) tabNotes.write(noteKey, [hash, ...outdated].join(" "));
  }

  /** A file on this machine is no address to share. */
  pageURL() {
    return location.protocol === "file:" ? "" : location.href.split("#")[0];
  }
}

/** @param {() => void} attempt */
function succeeds(attempt) {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}

function wasReloaded() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return navigation?.type === "reload";
}
