// Hands the user a file: as a download, or another way in the browsers that ignore downloads.

import { byId } from "./dom.js";

/** How long a file's address lasts, in milliseconds. */
const addressLife = 60_000;

/** Reports whether this is a chat or social app's own browser. Nothing but its name tells. */
export function isInApp() {
  const name = navigator.userAgent;
  const installed = matchMedia("(display-mode: standalone)").matches;
  const bareWebKit = /iPhone|iPad/.test(name) && !name.includes("Safari/") && !installed;
  return (
    bareWebKit || /; wv\)|MicroMessenger| QQ\/|DingTalk|Weibo|AlipayClient|Lark\/|FBAV\/|Instagram| Line\//.test(name)
  );
}

/**
 * Joins a file's pieces. The browser copies each, so a long file lets input in between them.
 * @param {Uint8Array<ArrayBuffer>[]} pieces
 */
export async function joined(pieces) {
  const blobs = [];
  for (const piece of pieces) {
    blobs.push(new Blob([piece]));
    if (blobs.length % 8 === 0) await new Promise((next) => setTimeout(next));
  }
  return new Blob(blobs, { type: "application/octet-stream" });
}

/**
 * @param {string} name
 * @param {Blob} data
 */
export function download(name, data) {
  const href = URL.createObjectURL(data);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), addressLife);
}

/**
 * Shows a picture to press and hold, if the file is one, and says how to reach a real browser.
 * @param {string} name
 * @param {Blob} data
 * @param {() => void} tryAnyway
 */
export async function offer(name, data, tryAnyway) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("offer"));
  const picture = /** @type {HTMLImageElement} */ (byId("offer-picture"));
  const format = name.match(/\.(png|gif)$/)?.[1];
  byId("offer-hold").hidden = !format;
  picture.alt = name;
  // The app around the page saves the picture, and cannot read a blob: address.
  if (format) picture.src = await dataAddress(new Blob([data], { type: `image/${format}` }));
  dialog.returnValue = "";
  dialog.onclose = () => {
    picture.removeAttribute("src");
    if (dialog.returnValue === "download") tryAnyway();
  };
  for (const button of dialog.querySelectorAll("button")) button.onclick = () => dialog.close(button.value);
  if (!dialog.open) dialog.showModal();
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
const dataAddress = (blob) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(blob);
  });
