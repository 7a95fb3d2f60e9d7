// Passes the pointer and the keys on to the lesson.

import { canvas, stage } from "./parts.js";

/** @import { Host } from "./host.js" */

/** @param {Host} host */
export function listen(host) {
  listenToPointer(host);
  listenToKeys(host);
}

/** @param {Host} host */
function listenToPointer(host) {
  /** @type {number | undefined} The mouse or finger that is down. Any other is ignored. */
  let dragging;

  /** @type {(event: PointerEvent) => [number, number]} */
  const place = (event) => {
    const corner = canvas.getBoundingClientRect();
    return [event.clientX - corner.x, event.clientY - corner.y];
  };

  // The focus goes to the canvas and not to a clicked button, so that Space still pauses.
  stage.onmousedown = (event) => {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  };
  stage.onpointerdown = (event) => {
    if (event.target instanceof HTMLInputElement) return;
    canvas.focus({ preventScroll: true });
    if (event.target instanceof HTMLButtonElement || event.button !== 0) return;
    if (dragging !== undefined) return;
    dragging = event.pointerId;
    stage.setPointerCapture(dragging);
    host.act((lab) => lab.pointer_down(...place(event)));
  };
  stage.onpointermove = (event) => {
    const isHovering = dragging === undefined && event.pointerType !== "touch";
    if (isHovering || event.pointerId === dragging) {
      host.act((lab) => lab.pointer_move(...place(event)));
    }
  };
  stage.onpointerup = stage.onpointercancel = (event) => {
    if (event.pointerId !== dragging) return;
    dragging = undefined;
    host.act((lab) => lab.pointer_up());
  };
  stage.onpointerleave = (event) => {
    if (event.pointerType !== "touch") host.act((lab) => lab.pointer_leave());
  };
  // A finger that holds a key or aims is not asking for a menu.
  stage.oncontextmenu = (event) => {
    if (event.target instanceof HTMLDivElement || event.target instanceof HTMLButtonElement) {
      event.preventDefault();
    }
  };
}

/** @param {Host} host */
function listenToKeys(host) {
  /** @type {Map<string, string>} For each key that is down, the name that the lesson took. */
  const held = new Map();

  stage.onkeydown = (event) => {
    const { key, code, repeat, target } = event;
    // A Mac reports no key going up while Cmd is down.
    if (key === "Meta") host.act((lab) => lab.blur());
    if (event.ctrlKey || event.altKey || event.metaKey || key === "Tab") return;
    if (target instanceof HTMLInputElement && key !== " ") return;
    if (target instanceof HTMLButtonElement && (key === " " || key === "Enter")) return;

    // A character that is of no use here counts as the American key in its place.
    const american = code.match(/^(?:Key|Digit)(.)$/)?.[1]?.toLowerCase();
    for (const name of american ? [key, american] : [key]) {
      if (host.act((lab) => lab.key(name, true, repeat))) {
        held.set(code, name);
        event.preventDefault();
        return;
      }
    }
  };
  stage.onkeyup = ({ code }) => {
    const name = held.get(code);
    held.delete(code);
    if (name) host.act((lab) => lab.key(name, false, false));
  };
  stage.addEventListener("focusout", ({ relatedTarget }) => {
    const staysHere = relatedTarget instanceof Node && stage.contains(relatedTarget);
    if (!staysHere) host.act((lab) => lab.blur());
  });
}
