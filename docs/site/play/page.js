// Loads the lesson, and connects it to the page's header and text.

import { Host } from "./host.js";
import { listen } from "./input.js";
import init from "./lesson.js";
import { book, canvas, element, showProblem } from "./parts.js";

const LARGEST_FILE = 16 * 1024 * 1024;

/** @param {string} address */
async function load(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} gave the error ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {Host} host */
function offerLink(host) {
  const button = element("copy", HTMLButtonElement);
  const sharing = element("sharing", HTMLElement);
  const box = element("link", HTMLInputElement);
  // A click leaves the focus in the lesson, so that Space still pauses.
  button.onmousedown = (event) => event.preventDefault();
  button.onclick = async () => {
    const query = host.act((lab) => lab.link());
    if (query === undefined) return;
    box.value = new URL(query, location.href).href;
    try {
      await navigator.clipboard.writeText(box.value);
      button.textContent = "Copied";
      setTimeout(() => button.replaceChildren("Copy link"), 1500);
    } catch {
      // A page on plain http has no clipboard.
      sharing.hidden = false;
      box.focus();
      box.select();
    }
  };
  canvas.addEventListener("focus", () => sharing.toggleAttribute("hidden", true));
}

/** @param {Host} host */
function offerFile(host) {
  const picker = element("file", HTMLInputElement);
  element("open", HTMLButtonElement).onclick = () => picker.click();
  picker.onchange = () => {
    const file = picker.files?.[0];
    picker.value = "";
    if (!file) return;
    if (file.size > LARGEST_FILE) {
      showProblem(`${file.name} is larger than 16 MiB, the limit for an input file.`);
      return;
    }
    // Unlike file.text(), this obeys a byte order mark.
    const reader = new FileReader();
    reader.onerror = () => showProblem(`${file.name} cannot be read: ${reader.error?.message}`);
    reader.onload = () => {
      host.act((lab) => showProblem(lab.open_file(file.name, String(reader.result))));
      canvas.focus({ preventScroll: true });
    };
    reader.readAsText(file);
  };
}

/** In the book, the frame around this page is as high as the page. */
function fitFrame() {
  document.documentElement.classList.add("embedded");
  const away = element("away", HTMLAnchorElement);
  away.textContent = "Open in a full page";
  away.href = location.href;
  new ResizeObserver(() => {
    const height = document.body.offsetHeight;
    if (height > 0 && canvas.height > 0) book?.setAttribute("style", `height: ${height}px`);
  }).observe(document.body);
}

async function start() {
  if (typeof WebAssembly === "undefined") throw new Error("This browser has no WebAssembly.");
  const [module, regular, bold] = await Promise.all([
    load("lesson_bg.wasm"),
    load("../regular.ttf"),
    load("../bold.ttf"),
  ]);
  await init({ module_or_path: module });
  const host = new Host(regular, bold);
  host.act((lab) => showProblem(lab.open_link(location.search)));
  listen(host);
  offerLink(host);
  offerFile(host);
  addEventListener("beforeunload", (event) => {
    if (host.act((lab) => lab.has_unsaved_trials())) event.preventDefault();
  });
  const takeFocus = () => {
    if (document.activeElement === document.body) canvas.focus({ preventScroll: true });
  };
  addEventListener("focus", takeFocus);
  if (window === top || document.hasFocus()) takeFocus();
}

if (book) fitFrame();
try {
  await start();
} catch (error) {
  showProblem(`The lesson cannot start. ${error instanceof Error ? error.message : error}`);
}
element("loading", HTMLElement).remove();
