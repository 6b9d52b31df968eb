import { byId, on } from "./dom.js";
import { isField } from "./field.js";

/**
 * Offers each key to the app. The browser keeps Tab, a field's keys and whatever the app does not use.
 * @param {App} app
 */
export function listenToKeys(app) {
  on(window, "keydown", (event) => {
    const { key } = event;
    if (!key || key === "Tab" || event.isComposing || (isField(event.target) && key !== "Escape")) return;
    if (byId("offer").hasAttribute("open")) return;
    const ctrl = event.ctrlKey || event.metaKey;
    if (ctrl && key === "c" && getSelection()?.isCollapsed === false) return;
    if (app.handle({ kind: "key", time: event.timeStamp, key, shift: event.shiftKey, ctrl, alt: event.altKey })) {
      event.preventDefault();
    }
  });
}
