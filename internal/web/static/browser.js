// What the other scripts cannot take for granted. They run in Chrome 80, Firefox 78 and Safari 13.1.
"use strict";

/**
 * A browser may forbid storage, as in some private windows, or have no room. The pages then work without it.
 * @template T
 * @param {() => T} use
 * @returns {T | null} null if that is so
 */
function withStorage(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

let lastPressed = null;
document.addEventListener("click", ({ target }) => (lastPressed = target.closest("button")), true);

/**
 * The button that sent a form, which an old browser's event does not tell. Enter in a field clicks one too.
 * @param {Event} event
 * @returns {HTMLButtonElement | null}
 */
function submitterOf(event) {
  return lastPressed?.form === event.target ? lastPressed : null;
}
