"use strict";
const tasks = [...document.querySelectorAll("template")];
const view = document.getElementById("task");
const picker = document.getElementById("number");
const score = document.getElementById("score");
const solved = new Set();
let current = 0;

/**
 * A number of any length, without what stood before it, its leading zeros or the sign of a zero.
 * @param {string} text
 */
function plainNumber(text) {
  const digits = text.match(/\d+/)[0].replace(/^0+(?=\d)/, "");
  return text.includes("-") && digits !== "0" ? `-${digits}` : digits;
}

/**
 * The numbers, or else the cells and pairs, in what a pupil typed.
 * @param {string} text
 * @param {boolean} numbers
 * @returns {string[]}
 */
function values(text, numbers) {
  const plain = text.normalize("NFKC").toLowerCase().replace(/[\p{Pd}−]/gu, "-");
  if (numbers) {
    return (plain.match(/(?:^|[^\d])-\d+|\d+/g) || []).map(plainNumber);
  }
  const latin = plain.replace(/[асе]/g, (letter) => "ace"["асе".indexOf(letter)]);
  return (latin.match(/[a-t]\s*\d+|\d+\D+\d+/g) || []).map((place) => place.match(/[a-t](?=\s*\d+$)|\d+/g).join(":"));
}

/**
 * The words, cells and numbers of a text, without its signs.
 * @param {string} text
 */
function words(text) {
  const latin = text.normalize("NFKC").toLowerCase().replace(/[авсекмот]/g, (letter) => "abcekmot"["авсекмот".indexOf(letter)]);
  return (latin.match(/\p{L}+\d*|\d+/gu) || []).join(" ");
}

/**
 * The numbers of a list such as "12-15, 7", each once and in order.
 * @param {string} text
 */
function runs(text) {
  const numbers = new Set();
  for (const run of text.normalize("NFKC").match(/\d+(?:\s*(?:[\p{Pd}−]|\.{2,3}|до|to)\s*\d+)?/gu) || []) {
    const [from, to = from] = run.match(/\d+/g).map(Number);
    for (let step = 0; step <= Math.min(to - from, 10000); step++) {
      numbers.add(from + step);
    }
  }
  return [...numbers].sort((a, b) => a - b).join();
}

/**
 * @param {HTMLFormElement} form
 * @returns {"right" | "wrong" | "order" | "empty"}
 */
function judge(form) {
  const text = form.querySelector("input").value;
  if (form.dataset.any) {
    return form.dataset.any.split("|").map(words).includes(words(text)) ? "right" : words(text) ? "wrong" : "empty";
  }
  if (form.dataset.runs === "true") {
    return runs(text) === runs(form.dataset.key) ? "right" : words(text) ? "wrong" : "empty";
  }
  const numbers = form.dataset.numbers === "true";
  const key = values(form.dataset.key, numbers);
  const optional = values(form.dataset.fuller, numbers).filter((value) => !key.includes(value));
  const typed = values(text, numbers).filter((value) => !optional.includes(value));
  const sameValues = [...typed].sort().join() === [...key].sort().join();
  const right = numbers ? typed.join() === key.join() || (typed.length === 1 && typed[0] === key.join("")) : sameValues;
  return right ? "right" : values(text, numbers).length === 0 ? "empty" : sameValues ? "order" : "wrong";
}

/** @param {HTMLFormElement} form */
function check(form) {
  const verdict = form.querySelector("output");
  const judged = judge(form);
  verdict.className = judged === "right" ? "right" : "";
  verdict.textContent = view.dataset[judged];
  const verdicts = [...view.querySelectorAll("output")];
  if (verdicts.every((each) => each.className === "right")) {
    solved.add(current);
    score.textContent = `${score.dataset.text} ${solved.size}`;
    view.querySelector("details").open = true;
  }
}

/** @param {number} index */
function show(index) {
  current = (index + tasks.length) % tasks.length;
  view.textContent = "";
  view.append(tasks[current].content.cloneNode(true));
  picker.value = tasks[current].dataset.number;
  history.replaceState(null, "", `#${picker.value}`);
}

/** @param {string} number */
function pick(number) {
  const index = tasks.findIndex((task) => task.dataset.number === number.trim());
  show(index < 0 ? current : index);
}

view.addEventListener("submit", (event) => {
  event.preventDefault();
  check(event.target);
});
picker.addEventListener("change", () => pick(picker.value));
window.addEventListener("hashchange", () => pick(location.hash.slice(1)));
document.getElementById("previous").addEventListener("click", () => show(current - 1));
document.getElementById("next").addEventListener("click", () => show(current + 1));
document.getElementById("random").addEventListener("click", () => show(current + 1 + Math.floor(Math.random() * (tasks.length - 1))));
document.getElementById("total").textContent = `/ ${tasks.length}`;
pick(location.hash.slice(1));
