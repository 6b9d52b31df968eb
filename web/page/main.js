// Loads the program and connects it to the page. The Go side is package web.

import { fetchDigits } from "./digits.js";
import { byId, config, on, stopListening } from "./dom.js";
import { downloadFont, downloadProgram } from "./download.js";
import { Engine } from "./engine.js";
import { watchEnv } from "./env.js";
import { Files } from "./files.js";
import { Keyboard } from "./keyboard.js";
import { listenToKeys } from "./keys.js";
import { Link } from "./link.js";
import { Mirror } from "./mirror.js";
import { tabNotes } from "./notes.js";
import { listenToPointers } from "./pointer.js";
import { hideSplash, showProblem, showProgress } from "./splash.js";
import { Store } from "./store.js";

async function hasWebGL2() {
  // Making a context is slow, so the first picture is painted before it.
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const gl = document.createElement("canvas").getContext("webgl2");
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(gl);
}

/** A content security policy may forbid the page's own styles, or even an empty program. */
function isForbidden() {
  try {
    new WebAssembly.Module(new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]));
    return !document.querySelector("style")?.sheet;
  } catch {
    return true;
  }
}

async function load() {
  if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") return showProblem("wasm");
  if (isForbidden()) return showProblem("policy");
  const chinese = !byId("loading-zh").hidden; // a failed download takes the element away
  const cancel = new AbortController();
  const download = downloadProgram(showProgress, cancel.signal);
  const loading = Promise.all([download, Store.open(download)]).catch((error) => {
    if (!cancel.signal.aborted) showProblem(error instanceof WebAssembly.CompileError ? "wasm" : "download", error);
  });
  await Promise.race([window.perceptronlabPicture, loading]);
  if (!(await hasWebGL2())) {
    cancel.abort();
    return showProblem("webgl");
  }
  // The first frame then has its glyphs. If this fails, the app asks again.
  const font = chinese ? await downloadFont("chinese-first").catch(() => undefined) : undefined;
  const loaded = await loading;
  if (!loaded) return;
  const [program, store] = loaded;
  const link = new Link(store);
  try {
    await run(program, store, link, font);
  } catch (error) {
    stopListening();
    link.flush();
    delete window.perceptronlab;
    showProblem("crash", error, link.latest.href);
  }
}

/**
 * Runs the app, and rejects if it ever stops.
 * @param {WebAssembly.Module} program
 * @param {Store} store
 * @param {Link} link
 * @param {Uint8Array} [font] the first Chinese one
 */
function run(program, store, link, font) {
  const engine = new Engine();
  const keyboard = new Keyboard();
  window.perceptronlabPage = {
    /** Called by Go instead of connect, if the browser gets a known answer wrong. */
    miscalculates: (/** @type {string} */ cause) => showProblem("arithmetic", cause),
    /**
     * Called by Go before the first frame; returns what Go may ask of the page.
     * @param {App} goApp
     */
    connect(goApp) {
      delete window.perceptronlabPage;
      const app = engine.adopt(goApp);
      const mirror = new Mirror(app, keyboard);
      const files = new Files(app);
      let awaitsFont = false;
      return {
        start() {
          if (font) app.handle({ kind: "font", text: "chinese-first", data: [font] });
          watchEnv(app);
          store.connect(app);
          link.connect(app);
          listenToPointers(app, mirror);
          listenToKeys(app);
          saveOnLeaving(link, store);
        },
        // This waits for Go to return, because the mirror's events call it.
        patch: (/** @type {string} */ json) => queueMicrotask(() => mirror.patch(JSON.parse(json))),
        // The opening picture stays until there are glyphs to replace it with.
        hasFonts: () => !awaitsFont,
        ready: () => ready(app),
        rest: engine.rest.bind(engine),
        setLink: link.set.bind(link),
        pageURL: link.pageURL,
        load: store.get.bind(store),
        loadLarge: store.getLarge.bind(store),
        store: (/** @type {string} */ key, /** @type {Uint8Array} */ data) => store.write({ key, data }),
        storeLarge: (/** @type {string} */ key, /** @type {Uint8Array[]} */ pieces) => store.write({ key, pieces }),
        update: (/** @type {string} */ key, /** @type {Change} */ change, /** @type {() => void} */ ended) =>
          store.write({ key, change, ended }),
        loadTab: () => tabNotes.read("tab"),
        storeTab: store.writeTab.bind(store),
        copy: files.copy.bind(files),
        pickFile: files.pick.bind(files),
        saveFile: files.save.bind(files),
        async fetchFont(/** @type {FontName} */ name) {
          awaitsFont = true;
          await files.fetchFont(name);
          awaitsFont = false;
        },
        fetchDigits,
        setFullscreen,
      };
    },
  };
  return engine.run(program);
}

/**
 * Shows the app, and returns what it is to go on from.
 * @param {App} app
 */
function ready(app) {
  const seen = window.perceptronlabOpening?.();
  hideSplash();
  window.perceptronlab = { state: () => JSON.parse(app.state()) };
  // Without a worker (plain HTTP, a sandboxed frame, blocked storage) the app merely needs the network.
  if (config.worker)
    Promise.resolve()
      .then(() => navigator.serviceWorker.register(config.worker))
      .catch(() => {});
  return seen;
}

/**
 * @param {Link} link
 * @param {Store} store
 */
function saveOnLeaving(link, store) {
  on(window, "beforeunload", (event) => {
    link.save();
    if (store.writingLarge) event.preventDefault();
  });
  on(window, "pagehide", () => {
    link.save();
    store.noteUnfinished();
  });
  on(document, "visibilitychange", () => document.hidden && link.save());
  // Ebitengine would reload at once, before the run is safe.
  const reloadWhenSaved = (/** @type {Event} */ event) => {
    event.stopPropagation();
    link.save();
    store.settled.then(() => {
      link.flush();
      location.reload();
    });
  };
  on(window, "webglcontextlost", reloadWhenSaved, { capture: true });
}

/**
 * Where full screen is refused (an iPhone, no click yet), present mode still fills the window.
 * @param {boolean} wanted
 */
function setFullscreen(wanted) {
  if (!document.fullscreenEnabled || wanted === Boolean(document.fullscreenElement)) return;
  (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}

byId("retry").addEventListener("click", () => location.reload());
load();
