// Runs the Go program, and corrects what Ebitengine assumes about a page.
// ../patches_test.go ties each correction to the versions that it was written for.

import { on } from "./dom.js";

export class Engine {
  #requestFrame = window.requestAnimationFrame.bind(window);
  #resting = false;
  #alarm = 0;
  /** @type {FrameRequestCallback | undefined} */
  #heldFrame;

  /**
   * Starts the program. The promise rejects when it stops, which only a fault makes it do.
   * @param {WebAssembly.Module} program
   */
  async run(program) {
    const go = new Go();
    const instance = await WebAssembly.instantiate(program, go.importObject);
    return new Promise((_, reject) => {
      const stopped = (/** @type {unknown} */ cause) => {
        go._resume = () => {};
        go._scheduledTimeouts.clear(); // or each would try to resume it for ever
        reject(cause);
      };
      // A trap, such as a full stack, comes out of whichever callback was running.
      const resume = go._resume.bind(go);
      go._resume = () => {
        try {
          resume();
        } catch (error) {
          stopped(error);
        }
      };
      // Ebitengine keeps the function that it finds at start, and calls it for ever, even with nothing to draw.
      const native = window.requestAnimationFrame;
      window.requestAnimationFrame = (frame) => {
        if (!this.#resting) return this.#requestFrame(frame);
        this.#heldFrame = frame;
        return 0;
      };
      go.run(instance).then(() => stopped(new Error("Go panicked; the console has the trace.")), stopped);
      window.requestAnimationFrame = native;
    });
  }

  /**
   * Holds back frames until the next input.
   * @param {number} longest in milliseconds, or 0 for no limit
   */
  rest(longest) {
    this.#resting = true;
    clearTimeout(this.#alarm);
    if (longest > 0) this.#alarm = window.setTimeout(() => this.#wake(), longest);
  }

  #wake() {
    this.#resting = false;
    if (this.#heldFrame) this.#requestFrame(this.#heldFrame);
    this.#heldFrame = undefined;
  }

  /**
   * Takes over the canvas, and returns the app with each input also restarting the frames.
   * @param {App} app
   * @returns {App}
   */
  adopt(app) {
    adoptCanvas(/** @type {HTMLCanvasElement} */ (document.querySelector("canvas")));
    /** @type {<A extends unknown[], R>(method: (...args: A) => R) => (...args: A) => R} */
    const waking =
      (method) =>
      (...args) => {
        this.#wake();
        return method(...args);
      };
    return { ...app, setEnv: waking(app.setEnv), handle: waking(app.handle), apply: waking(app.apply) };
  }
}

/** @param {HTMLCanvasElement} canvas */
function adoptCanvas(canvas) {
  // Input goes to the mirror above it. Ebitengine's own listeners would cancel every key and wheel.
  canvas.removeAttribute("tabindex");
  canvas.setAttribute("aria-hidden", "true");

  // The first call settles the attributes. The shaders smooth their own edges, so multisampling only costs.
  const gl = canvas.getContext("webgl2", { antialias: false, depth: false, stencil: false });

  // Ebitengine waits for the GPU before it writes to a texture, which is in most frames. Phones and tablets need
  // that, since some of their drivers let the write overtake a draw. Other machines keep the order themselves.
  if (gl && navigator.maxTouchPoints === 0) gl.finish = () => {};

  // It would wait for the GPU to say that its own buffer exists, and spin until a shader is compiled.
  if (gl) Object.assign(gl, { isBuffer: () => true, getShaderParameter: () => true });

  // Ebitengine sizes the canvas by the pixel ratio that it saw at start, so zooming would blur it.
  for (const [side, cssSide] of /** @type {const} */ ([
    ["width", "clientWidth"],
    ["height", "clientHeight"],
  ])) {
    Object.defineProperty(canvas, side, {
      get: () => Number(canvas.getAttribute(side)),
      set: () => canvas.setAttribute(side, String(Math.round(document.body[cssSide] * devicePixelRatio))),
    });
  }
  resizeWithPixelRatio();

  // WebKit brings a page back from its cache with the canvas empty.
  on(window, "pageshow", repaint);
}

/** A resize is the one event after which Ebitengine draws even an unchanged scene. */
const repaint = () => window.dispatchEvent(new Event("resize"));

// Moving to another monitor changes the ratio with no resize event.
function resizeWithPixelRatio() {
  const changed = () => {
    repaint();
    resizeWithPixelRatio();
  };
  on(matchMedia(`(resolution: ${devicePixelRatio}dppx)`), "change", changed, { once: true });
}
