import { on } from "./dom.js";
import { isField } from "./field.js";
import { controlId } from "./mirror.js";

/** @import { Mirror } from "./mirror.js" */

/** A browser's click follows its pointerup within this many milliseconds. */
const clickDelay = 700;
const wheelLine = 16;

/**
 * Sends the mouse, fingers, pens and the wheel to the app, by position. Only a click with no pointer
 * behind it, as a screen reader makes, goes to its control by name.
 * @param {App} app
 * @param {Mirror} mirror
 */
export function listenToPointers(app, mirror) {
  const { root, pressed } = mirror;
  let lastUp = Number.NEGATIVE_INFINITY;
  let pressUsed = false;

  /** @type {(kind: AppEvent["kind"], event: PointerEvent) => boolean} */
  const send = (kind, event) =>
    app.handle({
      kind,
      time: event.timeStamp,
      pointer: event.pointerId,
      x: event.clientX,
      y: event.clientY,
      touch: event.pointerType === "touch",
      secondary: event.button === 2,
      shift: event.shiftKey,
    });

  on(root, "pointerdown", (event) => {
    const { target } = event;
    pressUsed = false;
    if (!isForApp(event)) return;
    if (!isField(target)) {
      // An edit must reach the app before the button that acts on it.
      if (isField(document.activeElement)) root.focus({ preventScroll: true });
      else if (!document.hasFocus() && event.pointerType === "mouse") mirror.takeFocus();
    }
    pressed.add(event.pointerId);
    pressUsed = send("down", event);
    // A drag that ends outside the window or frame still ends. Fingers are captured already.
    if (event.isTrusted && event.pointerType !== "touch" && !hasText(target)) root.setPointerCapture(event.pointerId);
  });
  on(root, "pointermove", (event) => send("move", event));
  on(window, "pointerup", (event) => {
    if (!pressed.delete(event.pointerId)) return;
    lastUp = event.timeStamp;
    send("up", event);
  });
  on(root, "pointercancel", (event) => pressed.delete(event.pointerId) && send("cancel", event));
  on(root, "pointerleave", (event) => {
    if (event.pointerType !== "touch" && !pressed.has(event.pointerId)) send("cancel", event);
  });

  // The app decides what a press focuses. Fields and text keep the browser's caret and selection.
  on(root, "mousedown", (event) => {
    if (hasText(event.target)) return;
    event.preventDefault();
    if (!isField(document.activeElement)) getSelection()?.removeAllRanges();
  });
  on(root, "contextmenu", (event) => pressUsed && !hasText(event.target) && event.preventDefault());
  on(root, "click", (event) => {
    const id = controlId(event.target);
    if (!id || isField(event.target) || (event.isTrusted && event.timeStamp - lastUp < clickDelay)) return;
    app.apply({ id, kind: "activate" });
  });

  on(root, "wheel", (event) => {
    const unit = [1, wheelLine, innerHeight][event.deltaMode];
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    const { timeStamp: time, clientX: x, clientY: y } = event;
    if (app.handle({ kind: "wheel", time, x, y, dx, dy, ctrl: event.ctrlKey })) event.preventDefault();
  });
}

/** @param {EventTarget | null} target */
const hasText = (target) => target instanceof Element && target.matches(".prose, input");

/** @param {PointerEvent} event */
function isForApp({ target, button }) {
  if (button !== 0 && button !== 2) return false;
  // No real pointer reaches a clipped control: this is a screen reader, and its click will follow.
  return !(target instanceof Element && target.matches(".clipped, #extra-keys *"));
}
