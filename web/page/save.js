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
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} data
 */
export function download(name, data) {
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), addressLife);
}

/**
 * Shows a picture to press and hold, if the file is one, and says how to reach a real browser.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} data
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
