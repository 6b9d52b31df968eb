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
  /** @type {EventTarget | null} */
  let pressTarget = null;
  // A keyboard may close during a press, which is no movement of the finger.
  let pressLift = 0;
  const sceneY = (/** @type {MouseEvent} */ event) => event.clientY + (pressed.size ? pressLift : mirror.keyboard.lift);

  /** @type {(kind: AppEvent["kind"], event: PointerEvent) => boolean} */
  const send = (kind, event) =>
    app.handle({
      kind,
      time: event.timeStamp,
      pointer: event.pointerId,
      x: event.clientX,
      y: sceneY(event),
      touch: event.pointerType === "touch",
      secondary: event.button === 2,
      shift: event.shiftKey,
    });

  on(root, "pointerdown", (event) => {
    const { target } = event;
    pressUsed = false;
    pressTarget = target;
    if (!isForApp(event)) return;
    if (!isField(target) && !document.hasFocus() && event.pointerType === "mouse") mirror.takeFocus();
    // An edit must reach the app before whatever acts next. But it may move a button, so the press finds that first.
    if (actsOnPress(target)) mirror.leaveField();
    pressLift = mirror.keyboard.lift;
    pressed.add(event.pointerId);
    pressUsed = send("down", event);
    if (!isField(target)) mirror.leaveField();
    // A drag that ends outside the window or frame still ends. Fingers are captured already.
    if (event.isTrusted && event.pointerType !== "touch" && !hasText(target)) root.setPointerCapture(event.pointerId);
  });
  on(root, "pointermove", (event) => send("move", event));
  on(window, "pointerup", (event) => {
    if (!pressed.has(event.pointerId)) return;
    lastUp = event.timeStamp;
    send("up", event);
    pressed.delete(event.pointerId);
  });
  on(root, "pointercancel", (event) => pressed.delete(event.pointerId) && send("cancel", event));
  on(root, "pointerleave", (event) => {
    if (event.pointerType !== "touch" && !pressed.has(event.pointerId)) send("cancel", event);
  });

  // The app decides what a press focuses. Fields and text keep the browser's caret and selection.
  // A tap's mousedown comes after the finger has lifted, at whatever has appeared there since.
  on(root, "mousedown", (event) => {
    if (hasText(event.target) && event.target === pressTarget) return;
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
    const { timeStamp: time, clientX: x, ctrlKey: ctrl } = event;
    if (app.handle({ kind: "wheel", time, x, y: sceneY(event), dx, dy, ctrl })) event.preventDefault();
  });
}

/** @param {EventTarget | null} target */
const hasText = (target) => target instanceof Element && target.matches(".prose, input");

/** @param {EventTarget | null} target */
const actsOnPress = (target) => target instanceof Element && target.matches("[role=slider], [role=application]");

/** @param {PointerEvent} event */
function isForApp({ target, button }) {
  if (button !== 0 && button !== 2) return false;
  // No real pointer reaches a clipped control: this is a screen reader, and its click will follow.
  return !(target instanceof Element && target.matches(".clipped, #extra-keys *, #code-keys, #code-keys *"));
}
