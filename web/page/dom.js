/**
 * Returns an element that index.html is known to hold.
 * @param {string} id
 */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Config} */
export const config = JSON.parse(byId("config").textContent);

/** Whether the page is inside another, whose history and focus are not ours. */
export const framed = window.parent !== window;

const running = new AbortController();

/**
 * Adds a listener that lasts as long as the app runs, and may cancel its events.
 * @template {string} Name
 * @param {EventTarget} target
 * @param {Name} name
 * @param {(event: Name extends keyof WindowEventMap ? WindowEventMap[Name] : Event) => void} listener
 * @param {AddEventListenerOptions} [options]
 */
export function on(target, name, listener, options) {
  const settings = { passive: false, signal: running.signal, ...options };
  target.addEventListener(name, /** @type {EventListener} */ (listener), settings);
}

/** Gives all input back to the browser. */
export const stopListening = () => running.abort();
