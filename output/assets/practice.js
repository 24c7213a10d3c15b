const tasks = [...document.querySelectorAll("template")];
const view = document.getElementById("task");
const picker = document.getElementById("number");
const score = document.getElementById("score");
const solved = new Set();
let current = 0;

/**
 * The cells or the pairs in a folded answer, or null if it has anything else.
 * @param {string} text
 * @param {string} label
 * @param {boolean} cells
 * @returns {string[] | null}
 */
function places(text, label, cells) {
  if (!cells) {
    const read = readNumbers(text, label);
    return read && read.values.length % 2 === 0 ? read.values.join(" ").match(/\S+ \S+/g) : null;
  }
  const latin = text.replace(/\p{L}+/gu, (word) => {
    const isFiller = filler.test(word) && (word.length > 1 || word === "и");
    return isFiller ? " " : word.replace(/[авбьсдефн]/g, (letter) => "abbbcdefh"["авбьсдефн".indexOf(letter)]);
  });
  const cell = /([a-z]) ?0?(\d\d?)/g;
  if (/[^ ,;.:&()[\]{}]/.test(latin.replace(cell, ""))) return null;
  return latin.replace(cell, " $1$2 ").match(/[a-z]\d+/g);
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
 * The numbers of a list such as "12-15, 7", each once and in order, or null if it has anything else.
 * Only check reads inequalities, intervals and ranges with one end.
 * @param {string} text
 */
function runs(text) {
  const plain = text.replace(/(?:от|со?|from) (\d+) (?:до|по|to) (?=\d)/g, "$1-").replace(/\s*(?:[\p{Pd}−]|\.{2,3})\s*/gu, "-");
  const numbers = new Set();
  for (const run of plain.split(/(?:[\s,;и]|and)+/).filter(Boolean)) {
    const [from, to = from] = run.split("-").map(Number);
    if (!/^\d+(-\d+)?$/.test(run) || to < from) return null;
    for (let step = 0; step <= Math.min(to - from, 10000); step++) {
      numbers.add(from + step);
    }
  }
  return [...numbers].sort((a, b) => a - b).join();
}

/**
 * @param {HTMLFormElement} form
 * @returns {"right" | "wrong" | "order" | "empty" | "unclear"}
 */
function judge(form) {
  const { key, others, ordered } = form.dataset;
  const verdicts = [key, ...(others ? others.split("|") : [])].map((right) => judgeAgainst(form, right));
  if (verdicts.includes("right")) return "right";
  if (verdicts.includes("order")) return ordered === "true" ? "wrong" : "order";
  return verdicts[0];
}

/**
 * @param {HTMLFormElement} form
 * @param {string} right
 * @returns {"right" | "wrong" | "order" | "empty" | "unclear"}
 */
function judgeAgainst(form, right) {
  const { label, any, fuller } = form.dataset;
  const [text, written] = [foldAnswer(form.querySelector("input").value), foldAnswer(right)];
  if (isBlank(text)) return "empty";
  if (any) return any.split("|").map(words).includes(words(text)) ? "right" : "wrong";
  if (!written) return /^(нет|таких нет|нет таких|не существует|none|no|∅)$/.test(text) ? "right" : "wrong";
  if (form.dataset.runs === "true") {
    if (/\d/.test(text) && runs(text) === null) return "unclear";
    return runs(text) === runs(written) ? "right" : "wrong";
  }
  const isNumbers = form.dataset.numbers === "true";
  const read = (answer) => (isNumbers ? readNumbers(answer, label) : { values: places(answer, label, /[a-z]/.test(written)) }) || {};
  const [key, typed] = [read(written).values, read(text)];
  if (!typed.values || dateLike.test(text)) return "unclear";
  const optional = (read(foldAnswer(fuller)).values || []).filter((value) => !key.includes(value));
  let values = isNumbers ? fitToKey(text, typed.values, key) : [...new Set(typed.values)];
  const withOptional = [...key, ...optional].filter((value) => values.includes(value)).sort((a, b) => a - b);
  const isPlain = values.join() === key.join() || (values.length > key.length && values.join() === withOptional.join());
  if (typed.loose && !isPlain && (key.length !== 2 || typed.values.length !== 2)) return "unclear";
  if (form.dataset.signless === "true" && values.every((value) => value < 0)) values = values.map((value) => value.slice(1));
  const required = values.filter((value) => !optional.includes(value));
  const sameValues = [...required].sort().join() === [...key].sort().join();
  if (isNumbers ? required.join() === key.join() : sameValues) return "right";
  if (/^[0-3]\d\.[01]\d\.\d\d$/.test(text)) return "unclear";
  return sameValues ? "order" : "wrong";
}

/** @param {HTMLFormElement} form */
function check(form) {
  const verdict = form.querySelector("output");
  const judged = judge(form);
  verdict.className = judged === "right" ? "right" : "";
  verdict.textContent = view.dataset[judged === "unclear" && form.dataset.runs === "true" ? "unclearRuns" : judged];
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
