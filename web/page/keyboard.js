// Room for a phone's keyboard, the two keys that its number pad lacks, and the keys for a line of code.

import { byId, on } from "./dom.js";
import { isField } from "./field.js";

/** The keys stand inside a field that leaves this many pixels for its text, and otherwise under it. */
const leastText = 80;
/** What stays in view under the field: the keys, or the row that follows. */
const roomBelow = 56;
/** Between the keys and the side of the page. */
const edge = 22;
/** A keyboard has closed within this many milliseconds of its field's losing the focus. */
const closingTime = 800;

/**
 * Some browsers cover the page with the keyboard and others shrink it. Either way the scene keeps its
 * size, since a shorter one might have no room for the field, and slides up as far as the field needs.
 */
export class Keyboard {
  /** How far the scene has slid up, in CSS pixels. */
  lift = 0;
  #keys = byId("extra-keys");
  #codeKeys = byId("code-keys");
  #touch = matchMedia("(pointer: coarse)");
  /** The page's size with no keyboard. */
  #full = pageSize();

  constructor() {
    // This must come before Ebitengine measures the body, so make the keyboard before Go starts.
    on(window, "resize", () => this.#fit(), { capture: true });
    for (const name of ["resize", "scroll"])
      on(/** @type {VisualViewport} */ (visualViewport), name, () => this.follow());
    on(window, "focusin", () => this.follow());
    on(window, "focusout", () => {
      this.#keys.hidden = true;
      this.#codeKeys.hidden = true;
      // Not at once: the scene must not move under the finger that took the focus.
      setTimeout(() => this.#release(), closingTime);
    });
    // The field must keep the focus, or the keyboard would close.
    for (const keys of [this.#keys, this.#codeKeys]) {
      on(keys, "mousedown", (event) => event.preventDefault());
      on(keys, "click", ({ target }) => target instanceof HTMLButtonElement && this.#type(target.value));
    }
  }

  get #field() {
    return this.#touch.matches && isField(document.activeElement) ? document.activeElement : undefined;
  }

  #fit() {
    const size = pageSize();
    const shrunk = this.#field && size.width === this.#full.width && size.height < this.#full.height;
    if (!shrunk) this.#full = size;
    this.#slide(0);
    this.follow();
  }

  #release() {
    const held = this.lift > 0 || pageSize().height < this.#full.height;
    if (held && !this.#field) window.dispatchEvent(new Event("resize"));
  }

  /** Keeps the field in use, and its keys, above the keyboard. */
  follow() {
    const field = this.#field;
    if (!field) return;
    const view = /** @type {VisualViewport} */ (visualViewport);
    const viewBottom = view.offsetTop + view.height;
    const box = field.getBoundingClientRect();
    box.y += this.lift;
    const top = viewBottom - this.#showCodeKeys(field.dataset.keys ?? "");
    this.#slide(Math.round(Math.max(0, Math.min(box.bottom + roomBelow, this.#full.height) - top)));
    this.#codeKeys.style.top = `${top + this.lift}px`;
    this.#placeKeys(field, box);
  }

  /**
   * Fills the bar that stands on the keyboard, and returns its height.
   * @param {string} rows
   */
  #showCodeKeys(rows) {
    const bar = this.#codeKeys;
    bar.hidden = !rows;
    if (bar.dataset.rows !== rows) bar.replaceChildren(...rows.split("\n").map(rowOfKeys));
    bar.dataset.rows = rows;
    return bar.offsetHeight;
  }

  /** @param {number} lift */
  #slide(lift) {
    this.lift = lift;
    const { classList, style } = document.body;
    classList.toggle("typing", lift > 0 || pageSize().height < this.#full.height);
    style.setProperty("--full", `${this.#full.height}px`);
    style.setProperty("--lift", `${lift}px`);
  }

  /**
   * They go above the field only as a last resort, since that is where a question stands.
   * @param {HTMLInputElement} field
   * @param {DOMRect} box
   */
  #placeKeys(field, box) {
    const keys = this.#keys;
    keys.hidden = field.inputMode !== "decimal" || field.matches(".clipped");
    const { offsetWidth: width, offsetHeight: height } = keys;
    const inside = !keys.hidden && box.width >= width + leastText;
    field.classList.toggle("holds-keys", inside);
    const outside = box.bottom + height <= this.#full.height ? box.bottom : box.top - height;
    const top = inside ? box.top + (box.height - height) / 2 : outside;
    // Under the field they move along the row, if that spares a button.
    const lefts = [Math.max(0, box.right - width), this.#full.width - width - edge, edge];
    const free = inside
      ? undefined
      : lefts.find((left) => !coversControl(new DOMRect(left, top - this.lift, width, height)));
    keys.style.left = `${free ?? lefts[0]}px`;
    keys.style.top = `${top}px`;
  }

  /** @param {string} text */
  #type(text) {
    const field = this.#field;
    field?.setRangeText(text, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    field?.dispatchEvent(new Event("input"));
  }
}

/** @param {string} words */
function rowOfKeys(words) {
  const row = document.createElement("div");
  for (const value of words.split(" ")) {
    const key = document.createElement("button");
    row.append(Object.assign(key, { type: "button", tabIndex: -1, value, textContent: value }));
  }
  return row;
}

/** @param {DOMRect} area */
function coversControl(area) {
  return [...document.querySelectorAll("#controls [tabindex='0']:not(.clipped)")].some((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return left < area.right && area.left < right && top < area.bottom && area.top < bottom;
  });
}

function pageSize() {
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  return { width, height };
}
