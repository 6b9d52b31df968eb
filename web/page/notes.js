// Short texts that are written at once, and so even by a page that is being left.

/** Text in one of the browser's stores, which throw where they are blocked or full. No run on screen depends on them. */
class Notes {
  #open;

  /** @param {() => Storage} open */
  constructor(open) {
    this.#open = open;
  }

  /** @param {string} key */
  read(key) {
    return this.#use((storage) => storage.getItem(`perceptronlab-${key}`)) ?? "";
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  write(key, text) {
    this.#use((storage) => storage.setItem(`perceptronlab-${key}`, text));
  }

  /**
   * Reads a note, and removes it.
   * @param {string} key
   */
  take(key) {
    const text = this.read(key);
    this.#use((storage) => storage.removeItem(`perceptronlab-${key}`));
    return text;
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  #use(use) {
    try {
      return use(this.#open());
    } catch {
      return undefined;
    }
  }
}

/** These outlive a reload and a restored session, and a duplicated tab starts with a copy. */
export const tabNotes = new Notes(() => sessionStorage);

/** These outlive the tab. */
export const deviceNotes = new Notes(() => localStorage);
