// Conveniences only: every page also works without this script.
"use strict";

/**
 * Keeps the page of a running test up to date, with whatever the teacher has expanded or focused.
 * @param {HTMLElement} region
 * @param {string} shown the region's HTML as the server last gave it
 */
async function watch(region, shown) {
  const [patience, pause] = [4000, 2000];
  const warning = document.getElementById("connection");
  const limit = new AbortController();
  setTimeout(() => limit.abort(), patience);
  const page = await fetch(location.href, { signal: limit.signal }).then((reply) => reply.text()).catch(() => "");
  const fresh = new DOMParser().parseFromString(page, "text/html").getElementById(region.id);
  if (page.includes("<main") && !fresh) return location.reload(); // a restart has changed the secret
  warning.hidden = Boolean(fresh);
  warning.textContent = fresh ? "" : warning.dataset.lost;
  if (!fresh) return setTimeout(watch, pause, region, shown);
  // Each copy of the page has a stamp of its own, which is no change to show.
  const stamp = document.querySelector("[name=form_stamp]");
  fresh.querySelectorAll("[name=form_stamp]").forEach((field) => (field.value = stamp ? stamp.value : ""));
  const html = fresh.innerHTML;
  if (html !== shown) {
    const open = [...region.querySelectorAll("details[open][id]")].map((details) => details.id);
    const focused = document.activeElement.id;
    region.textContent = "";
    region.append(...fresh.childNodes);
    for (const details of region.querySelectorAll("details")) if (open.includes(details.id)) details.open = true;
    refocus(focused);
  }
  setTimeout(watch, pause, region, html);
}

/**
 * The cell that a key leads to, as in a spreadsheet. Enter skips the names and variants that are filled in.
 * @param {HTMLInputElement[]} cells
 * @param {KeyboardEvent} event
 * @returns {HTMLInputElement | undefined}
 */
function cellAfter(cells, { target, key, shiftKey }) {
  const at = cells.indexOf(target);
  const [after, before] = [cells.slice(at + 1), cells.slice(0, at).reverse()];
  const column = (cell) => cell.closest("td").cellIndex;
  const inColumn = (cell) => column(cell) === column(target);
  const toFill = (cell) => !("given" in cell.dataset && cell.value);
  const allSelected = target.selectionEnd - target.selectionStart === target.value.length;
  if (key === "Enter") return (shiftKey ? before : after).find(toFill);
  if (shiftKey) return undefined;
  if (key === "ArrowDown") return after.find(inColumn);
  if (key === "ArrowUp") return before.find(inColumn);
  if (key === "ArrowRight" && (allSelected || target.selectionStart === target.value.length)) return after[0];
  if (key === "ArrowLeft" && (allSelected || target.selectionEnd === 0)) return before[0];
}

/**
 * Splits what a spreadsheet has copied. It quotes a cell that holds a line break, a tab or a quote.
 * @param {string} text
 * @returns {string[][]}
 */
function blockOf(text) {
  const unquote = (_, before, cell) => before + cell.replace(/""/g, '"').replace(/\s+/g, " ");
  const plain = text.replace(/\r\n?/g, "\n").replace(/(^|\t)"((?:[^"]|"")*)"(?=\t|$)/gm, unquote);
  return plain.replace(/\n$/, "").split("\n").map((line) => line.split("\t"));
}

/**
 * Spreads a pasted block over the grid's cells: all of it or, if some text would have no cell, none.
 * @param {ClipboardEvent} event
 */
function pasteBlock(event) {
  const [block, corner] = [blockOf(event.clipboardData.getData("text/plain")), event.target.closest("td")];
  if (!corner || block.flat().length < 2) return;
  event.preventDefault();
  const rows = [...corner.closest("tbody").rows].slice(corner.parentElement.sectionRowIndex);
  function cellAt(down, across) {
    const cell = rows[down] && rows[down].cells[corner.cellIndex + across];
    return cell && cell.querySelector("input:not([type=hidden])");
  }
  const placed = block.flatMap((line, down) => line.map((text, across) => ({ text: text.trim(), cell: cellAt(down, across) })));
  const fits = placed.every(({ text, cell }) => cell || !text);
  if (!fits) {
    document.getElementById("misfit").hidden = false;
    return;
  }
  for (const { text, cell } of placed) if (cell) cell.value = text;
  event.target.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Moves between a grid's cells by the keyboard, takes pasted blocks, and warns before typed answers are left behind.
 * @param {HTMLFormElement} form
 */
function typeInGrid(form) {
  const cells = [...form.querySelectorAll("input:not([type=hidden])")];
  let edited = false;
  form.addEventListener("keydown", (event) => {
    const next = cells.includes(event.target) && cellAfter(cells, event);
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.select();
  });
  form.addEventListener("input", tickRow);
  form.addEventListener("paste", pasteBlock);
  form.addEventListener("input", () => {
    edited = true;
    document.getElementById("misfit").hidden = true;
  });
  form.addEventListener("submit", () => (edited = false));
  addEventListener("beforeunload", (event) => edited && event.preventDefault());
}

/**
 * Takes a star for "the rest of this row is right", and goes on to the next row.
 * @param {InputEvent} event
 */
function tickRow({ target }) {
  const answersIn = (row) => [...row.querySelectorAll("input:not([type=hidden]):not([data-given])")];
  const row = target.closest("tr");
  if (!target.value.includes("*") || !answersIn(row).includes(target)) return;
  target.value = target.value.replace("*", "").trim();
  for (const cell of answersIn(row)) cell.value = cell.value || "+";
  target.dispatchEvent(new Event("input", { bubbles: true })); // for the form's draft
  const next = row.nextElementSibling && answersIn(row.nextElementSibling)[0];
  if (!next) return;
  next.focus();
  next.select();
}

/**
 * Copies a journal's column when it is opened. A plain HTTP page has no navigator.clipboard.
 * @param {HTMLDetailsElement} details
 */
function copyColumn(details) {
  const status = details.querySelector("output");
  details.querySelector("textarea").select();
  status.textContent = document.execCommand("copy") ? status.dataset.copied : "";
}

/**
 * Sends only the wanted files of a chosen folder, not its PDFs. Where the browser cannot, the server leaves those out.
 * @param {HTMLInputElement} input
 */
function keepOnly(input) {
  chooseFiles(input, [...input.files].filter((file) => file.name.match(input.dataset.keep)));
}

document.querySelectorAll("[data-grid]").forEach(typeInGrid);
document.querySelectorAll("[data-live]").forEach((region) => setTimeout(watch, 2000, region, region.innerHTML));
document.querySelectorAll("[data-keep]").forEach((input) => input.addEventListener("change", () => keepOnly(input)));
document.querySelectorAll("[data-send]").forEach((input) => {
  input.addEventListener("change", () => {
    input.form.querySelector("[data-busy]").hidden = false;
    input.form.submit();
  });
});
document.querySelectorAll("[data-busy]").forEach((note) => {
  note.closest("form").addEventListener("submit", () => (note.hidden = false));
  addEventListener("pageshow", () => (note.hidden = true));
});
document.querySelectorAll("details.copy").forEach((details) => {
  details.addEventListener("toggle", () => details.open && copyColumn(details));
});
document.querySelectorAll("[data-scroll-end]").forEach((frame) => {
  const latest = [...frame.querySelectorAll(".work")].pop();
  frame.scrollLeft = latest.offsetLeft + latest.offsetWidth - frame.clientWidth;
});
document.addEventListener("click", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
  if ("print" in event.target.dataset) print();
});
// Back must not bring the secret to whoever sits down next.
addEventListener("pagehide", () => document.querySelectorAll("[type=password]").forEach((field) => field.form.reset()));
// A link to a result must not scroll an error out of sight.
const firstProblem = document.querySelector(".problem:not([hidden])");
if (firstProblem) firstProblem.scrollIntoView();
