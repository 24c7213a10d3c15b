// What the other scripts cannot take for granted. They run in Chrome 80, Firefox 78 and Safari 13, which has no ?. or ??.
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
  return lastPressed && lastPressed.form === event.target ? lastPressed : null;
}

/**
 * Chooses files in a field, as the visitor would.
 * @param {HTMLInputElement} input
 * @param {File[]} files
 * @returns {boolean} false if the browser cannot, as Safari 13, and the field is as it was
 */
function chooseFiles(input, files) {
  try {
    const chosen = new DataTransfer(); // eslint-disable-line no-restricted-syntax
    for (const file of files) chosen.items.add(file);
    input.files = chosen.files;
    return true;
  } catch {
    return false;
  }
}

/** @param {string} id of what should have the focus, if the page has it */
function refocus(id) {
  const element = id && document.getElementById(id);
  if (element) element.focus({ preventScroll: true });
}
