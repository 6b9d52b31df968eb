// How each of the scene's controls appears in the DOM.

import { createField, isField, updateField } from "./field.js";

/** @type {Partial<Record<Control["role"], string>>} */
const proseTags = { text: "p", heading: "h2", code: "pre" };

// Roles on plain elements, because a native button would act on keys that the app also gets.
/** @type {Partial<Record<Control["role"], string>>} */
const ariaRoles = {
  image: "img",
  dialog: "dialog",
  button: "button",
  choice: "button",
  switch: "switch",
  slider: "slider",
  surface: "application",
};

const focusable = new Set(["button", "choice", "switch", "slider", "field", "surface"]);

/**
 * @param {App} app
 * @param {Control} control
 */
export function createElement(app, { id, role }) {
  const element = role === "field" ? createField(app, id) : document.createElement(proseTags[role] ?? "div");
  element.dataset.id = id;
  element.dataset.role = role;
  if (proseTags[role]) element.classList.add("prose");
  setAttributes(element, { role: ariaRoles[role] });
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Control} control
 */
export function updateElement(element, control) {
  const { role, label, value, box } = control;
  element.style.cssText = `left:${box[0]}px;top:${box[1]}px;width:${box[2]}px;height:${box[3]}px`;
  element.classList.toggle("clipped", control.clipped);
  if (proseTags[role]) {
    // Writing the same text again would drop a selection.
    if (element.textContent !== label) element.textContent = label;
    element.hidden = !label;
  } else if (role !== "scroll") {
    setAttributes(element, {
      "aria-label": role === "button" && value ? `${label}: ${value}` : label,
      "aria-description": [role === "surface" || role === "image" ? value : "", control.hint].join(" ").trim(),
      "aria-disabled": control.disabled && "true",
      tabindex: (focusable.has(role) && !control.disabled && "0") || (role !== "image" && "-1"),
      ...stateOf(control),
    });
  }
  if (isField(element)) updateField(element, control);
}

/**
 * @param {Control} control
 * @returns {Record<string, string>}
 */
function stateOf({ role, checked, percent, value }) {
  switch (role) {
    case "choice":
      return { "aria-pressed": String(checked) };
    case "switch":
      return { "aria-checked": String(checked) };
    case "slider":
      return { "aria-valuenow": String(percent), "aria-valuetext": value };
    case "dialog":
      return { "aria-modal": "true" };
    default:
      return {};
  }
}

/**
 * Sets attributes, and removes those with no value. Screen readers speak again on every write.
 * @param {Element} element
 * @param {Record<string, string | false | undefined>} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (!value) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}
