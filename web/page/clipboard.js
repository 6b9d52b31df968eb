/**
 * Puts text on the clipboard, and reports whether it is there.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP, as on a classroom's network, and most frames have only the older way.
    return copyByCommand(text);
  }
}

/** @param {string} text */
function copyByCommand(text) {
  let filled = false;
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    filled = true;
  };
  // Before iOS 18.4 the command does nothing unless something is selected.
  const bait = Object.assign(document.createElement("p"), { className: "spoken", textContent: "…" });
  document.body.append(bait);
  getSelection()?.selectAllChildren(bait);
  document.addEventListener("copy", fill);
  const allowed = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  bait.remove();
  return allowed && filled;
}
