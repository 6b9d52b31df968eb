import { config, on } from "./dom.js";
import { downloadFont } from "./download.js";
import { isField } from "./field.js";

/** Data in and out: the picker, drops, the clipboard, downloads and fonts. */
export class Files {
  #app;
  #picker = Object.assign(document.createElement("input"), { type: "file" });

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    on(this.#picker, "change", () => this.#open(this.#picker.files?.[0]));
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
    if (event.dataTransfer?.files.length) this.#open(event.dataTransfer.files[0]);
    else this.#paste(event.dataTransfer);
  }

  /**
   * Spreadsheets offer their cells as text and as a picture, so text comes first.
   * @param {DataTransfer | null} transfer
   */
  #paste(transfer) {
    const text = transfer?.getData("text/plain");
    if (text) return this.#app.handle({ kind: "paste", text });
    this.#open(transfer?.files[0]);
    return Boolean(transfer?.files.length);
  }

  /** @param {File | undefined} file */
  async #open(file) {
    if (!file) return;
    const limit = file.name.endsWith(config.runSuffix) ? config.maxRunBytes : config.maxFileBytes;
    if (file.size > limit) return this.#fail("web.error.large", file.name);
    const bytes = await file.arrayBuffer().catch(() => this.#fail("web.error.read", file.name));
    if (bytes) this.#app.handle({ kind: "file", text: file.name, data: new Uint8Array(bytes) });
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
   * @param {Uint8Array<ArrayBuffer>} data
   */
  save(name, data) {
    const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    queueMicrotask(() => this.#app.handle({ kind: "download", text: name }));
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Plain HTTP, as on a classroom's network, and most frames have only the older way.
      if (!copyByCommand(text)) return queueMicrotask(() => this.#fail("web.error.copy"));
    }
    queueMicrotask(() => this.#app.handle({ kind: "copied", text }));
  }

  async fetchFont() {
    const bytes = await downloadFont().catch(() => this.#fail("web.error.font"));
    if (bytes) this.#app.handle({ kind: "font", data: new Uint8Array(bytes) });
    else on(window, "online", () => this.fetchFont(), { once: true });
  }
}

/** @param {string} text */
function copyByCommand(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}
