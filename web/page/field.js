// A field is a real input, so that it raises a phone's keyboard and takes IME text.

// Safari ends a composition before the Enter that ended it arrives, under this code.
const imeKeyCode = 229;

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLInputElement}
 */
export const isField = (target) => target instanceof HTMLInputElement;

/**
 * Makes an input that reports each finished edit or, if it is live, each change. Its defaultValue is the app's text.
 * @param {App} app
 * @param {string} id
 */
export function createField(app, id) {
  const input = document.createElement("input");
  Object.assign(input, { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: false });
  input.setAttribute("autocorrect", "off");
  input.enterKeyHint = "done";
  const finish = () => {
    if (!input.classList.contains("edited")) return;
    input.classList.remove("edited");
    app.apply({ id, kind: "setText", text: input.value });
    // If the app takes the text, the next patch brings it back.
    input.value = input.defaultValue;
  };
  input.addEventListener("input", () => {
    input.classList.add("edited");
    if (input.classList.contains("live")) app.apply({ id, kind: "setText", text: input.value });
  });
  input.addEventListener("focus", () => selectUnlessCode(input));
  input.addEventListener("change", finish);
  input.addEventListener("blur", finish);
  input.addEventListener("keydown", (event) => {
    if (event.isComposing || event.keyCode === imeKeyCode) return;
    if (event.key === "Enter") {
      finish();
      app.apply({ id, kind: "activate" });
    } else if (event.key === "Escape") {
      input.classList.remove("edited");
      input.value = input.defaultValue;
    }
  });
  return input;
}

/**
 * @param {HTMLInputElement} input
 * @param {Control} control
 */
export function updateField(input, control) {
  const changed = input.defaultValue !== control.value;
  input.inputMode = control.numeric ? "decimal" : "text";
  input.classList.toggle("live", control.live);
  input.classList.toggle("code", control.code);
  input.dataset.keys = control.keys;
  input.disabled = control.disabled;
  input.defaultValue = control.value;
  if (input.classList.contains("edited")) return;
  input.value = control.value;
  // Typing replaces the text, also in a field that a playing run keeps changing.
  if (changed && input === document.activeElement) selectUnlessCode(input);
}

/**
 * A line of code is amended, and one key must not replace it all.
 * @param {HTMLInputElement} input
 */
function selectUnlessCode(input) {
  if (!input.classList.contains("code")) input.select();
}
