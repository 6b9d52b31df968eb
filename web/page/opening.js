// Shows a picture of the opening scene, unless the link leads to another. It is a script of its own,
// so that the picture does not wait for the loader to arrive.

import { byId } from "./dom.js";

const phoneWidth = 700;

document.documentElement.classList.add("scripted");

const link = new URLSearchParams(location.hash.slice(1));
const chinese = (link.get("lang") ?? navigator.language).startsWith("zh");
const dark = link.has("theme") ? link.get("theme") === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
byId("loading-en").hidden = chinese;
byId("loading-zh").hidden = !chinese;
const opening = [...link.keys()].every((key) => key === "lang" || key === "theme");
const name = [innerWidth < phoneWidth ? "phone" : "wide", chinese ? "zh" : "en", dark ? "dark" : "light"].join("-");
const picture = document.getElementById(name);
if (opening && picture instanceof HTMLTemplateElement)
  byId("opening").append(document.importNode(picture.content, true));
