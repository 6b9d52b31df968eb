import { copy } from "./clipboard.js";
import { byId, config, on } from "./dom.js";
import { downloadFont } from "./download.js";
import { isField } from "./field.js";
import { download, isInApp, joined, offer } from "./save.js";

/**
 * Reads a file a piece at a time, since the browser copies what it has read in one task.
 * @param {File} file
 */
async function readPieces(file) {
  const size = 8 << 20;
  const pieces = [];
  // A file that fits is read as itself: a folder may claim to be empty, and only then fails.
  if (file.size <= size) return [new Uint8Array(await file.arrayBuffer())];
  for (let at = 0; at < file.size; at += size) {
    pieces.push(new Uint8Array(await file.slice(at, at + size).arrayBuffer()));
  }
  return pieces;
}

/** Data in and out: the picker, drops, the clipboard, downloads and fonts. */
export class Files {
  #app;
  // On iOS an input that is not in the document may never report its file.
  #picker = /** @type {HTMLInputElement} */ (byId("picker"));

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    on(this.#picker, "change", () => this.#open(this.#picker.files));
    on(window, "dragover", (event) => event.preventDefault());
    // Capturing keeps drops from Ebitengine, which panics on one that a script made.
    on(window, "drop", (event) => this.#drop(event), { capture: true });
    on(window, "paste", (event) => {
      if (!isField(event.target) && this.#paste(event.clipboardData)) event.preventDefault();
    });
  }

  /** @param {DragEvent} event */
  #drop(event) {
    event.preventDefault();
    event.stopPropagation();
    if (event.dataTransfer?.files.length) this.#open(event.dataTransfer.files);
    else this.#paste(event.dataTransfer);
  }

  /**
   * Spreadsheets offer their cells as text and as a picture, so text comes first.
   * @param {DataTransfer | null} transfer
   */
  #paste(transfer) {
    const text = transfer?.getData("text/plain");
    if (text) return this.#app.handle({ kind: "paste", text });
    this.#open(transfer?.files);
    return Boolean(transfer?.files.length);
  }

  /** @param {FileList | null | undefined} list */
  async #open(list) {
    const files = Array.from(list ?? []);
    if (files.length > config.maxFiles) return this.#fail("import.many-files");
    for (const file of files) await this.#read(file);
  }

  /** @param {File} file */
  async #read(file) {
    const limit = file.name.endsWith(config.runSuffix) ? config.maxRunBytes : config.maxFileBytes;
    if (file.size > limit) return this.#fail("web.error.large", file.name);
    const data = await readPieces(file).catch(() => this.#fail("web.error.read", file.name));
    if (data) this.#app.handle({ kind: "file", text: file.name, data });
  }

  /**
   * @param {string} problem
   * @param {string} [name]
   */
  #fail(problem, name) {
    this.#app.handle({ kind: "failure", problem, text: name });
  }

  pick() {
    // Otherwise choosing the same file again is no change.
    this.#picker.value = "";
    this.#picker.click();
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>[]} pieces
   */
  async save(name, pieces) {
    const data = await joined(pieces);
    const handOver = () => {
      download(name, data);
      this.#app.handle({ kind: "download", text: name });
    };
    if (isInApp()) offer(name, data, handOver);
    else handOver();
  }

  /** @param {string} text */
  async copy(text) {
    if (await copy(text)) this.#app.handle({ kind: "copied", text });
    else this.#fail("web.error.copy");
  }

  /** @param {FontName} name */
  async fetchFont(name) {
    const bytes = await downloadFont(name).catch(() => this.#fail("web.error.font"));
    if (bytes) this.#app.handle({ kind: "font", text: name, data: [bytes] });
    else on(window, "online", () => this.fetchFont(name), { once: true });
  }
}
