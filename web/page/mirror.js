import { byId, on } from "./dom.js";
import { createElement, setAttributes, updateElement } from "./elements.js";
import { isField } from "./field.js";

/**
 * Returns the ID of the control that an element mirrors, or "".
 * @param {EventTarget | null} target
 */
export const controlId = (target) => (target instanceof HTMLElement && target.dataset.id) || "";

/** The scene's controls as unseen elements over the canvas, for screen readers, Tab and selecting text. */
export class Mirror {
  root = byId("app");
  /** @type {Set<number>} the pointers that are down */
  pressed = new Set();
  keyboard;
  #app;
  #controls = byId("controls");
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  /** The control that the app knows to have the focus. */
  #focus = "";
  #announced = "";
  #patching = false;

  /**
   * @param {App} app
   * @param {import("./keyboard.js").Keyboard} keyboard
   */
  constructor(app, keyboard) {
    this.keyboard = keyboard;
    this.#app = app;
    this.root.hidden = false;
    on(this.root, "focusin", ({ target }) => this.#reportFocus(target));
    on(this.root, "focusout", ({ relatedTarget }) => {
      // Switching windows leaves the active element as it is; tabbing out of the page does not.
      if (!relatedTarget && !this.#patching) setTimeout(() => this.#reportFocus(document.activeElement));
    });
    on(document, "selectionchange", () => this.#revealSelection());
  }

  /** @param {EventTarget | null} target */
  #reportFocus(target) {
    const id = controlId(target);
    if (this.#patching || id === this.#focus) return;
    this.#focus = id;
    this.#app.apply({ id, kind: "focus" });
  }

  /** @param {Patch} patch */
  patch(patch) {
    this.#patching = true;
    const focused = document.activeElement;
    let rearrange = Boolean(patch.order);
    for (const control of patch.changed ?? []) rearrange = this.#update(control) || rearrange;
    if (rearrange) this.#arrange(patch.order ?? [...this.#elements.keys()]);
    if (patch.focus !== this.#focus || focused !== document.activeElement) {
      this.#focus = patch.focus;
      // Focus that is elsewhere, such as in a page around this one, stays there.
      if (document.hasFocus()) this.takeFocus();
    }
    this.#patching = false;
    this.#describePage(patch);
    this.keyboard.follow();
  }

  /** Finishes the edit in the focused field, if there is one, and leaves the app's focus as it is. */
  leaveField() {
    if (!isField(document.activeElement)) return;
    this.#focus = "";
    this.root.focus({ preventScroll: true });
  }

  /** Puts the page's focus where the app's is. */
  takeFocus() {
    const element = this.#elements.get(this.#focus) ?? this.#controls.querySelector("[role=dialog]") ?? this.root;
    // A finger on a field may be about to scroll. If it taps, the browser focuses the field itself.
    if (isField(element) && this.pressed.size > 0) return;
    /** @type {HTMLElement} */ (element).focus({ preventScroll: true });
  }

  /**
   * Reports whether the control needed a new element.
   * @param {Control} control
   */
  #update(control) {
    let element = this.#elements.get(control.id);
    const isNew = element?.dataset.role !== control.role;
    if (!element || isNew) {
      element?.remove();
      element = createElement(this.#app, control);
      this.#elements.set(control.id, element);
    }
    updateElement(element, control);
    return isNew;
  }

  /**
   * Orders the elements around the one in use, since a move drops the focus. A dialog holds what follows it.
   * @param {string[]} order
   */
  #arrange(order) {
    const kept = new Map(order.map((id) => [id, /** @type {HTMLElement} */ (this.#elements.get(id))]));
    for (const [id, element] of this.#elements) if (!kept.has(id)) element.remove();
    this.#elements = kept;
    let parent = this.#controls;
    let next = parent.firstElementChild;
    for (const element of kept.values()) {
      const inUse = element.parentElement === parent && element.contains(document.activeElement);
      if (element === next || inUse) next = element.nextElementSibling;
      else parent.insertBefore(element, next);
      if (element.dataset.role === "dialog") {
        parent = element;
        next = parent.firstElementChild;
      }
    }
  }

  /** @param {Patch} patch */
  #describePage({ title, lang, cursor, announce, embedded, background, dark }) {
    if (document.title !== title) document.title = title;
    if (byId("title").textContent !== title) byId("title").textContent = title;
    if (announce !== this.#announced) byId("live").textContent = announce;
    this.#announced = announce;
    setAttributes(document.documentElement, {
      lang: lang === "zh" ? "zh-Hans" : lang,
      style: `--page:${background};color-scheme:${dark ? "dark" : "light"}`,
    });
    setAttributes(byId("theme-color"), { content: background });
    setAttributes(this.root, { class: embedded && "embedded", style: `cursor:${cursor}` });
  }

  // The mirror's text does not lie letter for letter on the canvas's, so it shows itself while selected.
  #revealSelection() {
    const selection = /** @type {Selection} */ (getSelection());
    const range = selection.isCollapsed ? undefined : selection.getRangeAt(0);
    for (const element of this.#controls.querySelectorAll(".prose")) {
      // A triple click ends at the very start of the next paragraph.
      const justAfter = range?.endOffset === 0 && element.contains(range.endContainer);
      element.classList.toggle("selected", Boolean(range?.intersectsNode(element)) && !justAfter);
    }
  }
}
