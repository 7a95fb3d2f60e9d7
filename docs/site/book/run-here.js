// Gives each link to a laboratory a button that opens it in the page.

/**
 * @param {HTMLAnchorElement} link
 * @returns {HTMLIFrameElement}
 */
function openLaboratory(link) {
  const frame = document.createElement("iframe");
  frame.className = "laboratory";
  frame.title = "Laboratory";
  frame.src = link.href;
  // A list or a table is too narrow, so the laboratory goes under the whole of it.
  link.closest("main > *")?.after(frame);
  return frame;
}

/** @param {HTMLAnchorElement} link */
function addButton(link) {
  const button = document.createElement("button");
  button.className = "run";
  button.textContent = "Run here";
  link.before(button);

  /** @type {HTMLIFrameElement | undefined} */
  let frame;
  button.onclick = () => {
    // A hidden laboratory stands still, and keeps its trials.
    if (frame) frame.hidden = !frame.hidden;
    frame ??= openLaboratory(link);
    button.textContent = frame.hidden ? "Run here" : "Hide";
    if (frame.hidden) return;
    frame.focus();
    frame.scrollIntoView({ block: "nearest" });
  };
}

for (const link of document.querySelectorAll("a")) {
  if (link.matches(".live .run")) {
    openLaboratory(link);
    link.closest(".live")?.remove();
  } else if (link.matches(".run")) {
    addButton(link);
  }
}

// mdBook turns the page on ← and →, which would end a game that has just lost the focus.
addEventListener(
  "keydown",
  (event) => {
    const isTurn = event.key === "ArrowLeft" || event.key === "ArrowRight";
    if (isTurn && document.querySelector(".laboratory")) event.stopPropagation();
  },
  { capture: true },
);
