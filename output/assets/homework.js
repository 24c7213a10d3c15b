const line = document.getElementById("line");
const blankLine = line.textContent;
const fields = [...document.querySelectorAll("main input")];
const pupil = document.getElementById("name");
const unfinished = document.getElementById("unfinished");
const copied = document.getElementById("copied");
// All the files on a phone may share one storage, and the blank line is this paper's alone.
const draftKey = `kucha:${blankLine}`;

/**
 * What is typed in a field, without the signs that the line itself is cut by.
 * @param {HTMLInputElement} field
 */
const typedIn = (field) => field.value.replace(/[;#]/g, " ").replace(/\s+/g, " ").trim();

/**
 * Whether an answer is written as its question asks. Whether it is right, the page cannot know.
 * @param {HTMLInputElement} field
 */
function fits(field) {
  const text = foldAnswer(typedIn(field));
  if (isBlank(text) || !("count" in field.dataset)) return true;
  const [read, count] = [readNumbers(text, field.dataset.label), Number(field.dataset.count)];
  return Boolean(read) && !read.loose && (count === 0 || read.values.length === count);
}

function showLine() {
  const parts = fields.map((field) => `${field.dataset.label}: ${typedIn(field) || "—"}`);
  if (typedIn(pupil)) parts.push(`${pupil.dataset.label}: ${typedIn(pupil)}`);
  const begun = fields.some(typedIn);
  line.textContent = begun ? `${line.dataset.opening} ${parts.join("; ")}` : blankLine;
  const labels = fields.filter((field) => !typedIn(field) || !fits(field)).map((field) => field.dataset.label);
  if (!typedIn(pupil) && !pupil.parentElement.hidden) labels.push(pupil.dataset.label);
  unfinished.hidden = !begun || labels.length === 0;
  unfinished.textContent = `${unfinished.dataset.text} ${labels.join(", ")}.`;
  copied.textContent = "";
}

/** @param {HTMLInputElement} field */
function judgeForm(field) {
  field.nextElementSibling.textContent = fits(field) ? "" : field.dataset.misfit;
}

/**
 * A messenger's own viewer may give a page no storage. It then works without a draft.
 * @param {() => void} step
 */
function withStorage(step) {
  try {
    step();
  } catch {
    // nothing is kept
  }
}

withStorage(() => {
  const draft = JSON.parse(localStorage.getItem(draftKey)) || [];
  draft.forEach((text, i) => ([...fields, pupil][i].value = text));
});
document.addEventListener("input", ({ target }) => {
  withStorage(() => localStorage.setItem(draftKey, JSON.stringify([...fields, pupil].map((field) => field.value))));
  if (target !== pupil && fits(target)) judgeForm(target); // a fault is told only once the field is left
  showLine();
});
fields.forEach((field) => field.addEventListener("change", () => judgeForm(field)));

// A page opened from a file has no navigator.clipboard on many phones.
document.getElementById("copy").addEventListener("click", ({ target }) => {
  getSelection().selectAllChildren(line);
  copied.textContent = document.execCommand("copy") ? target.dataset.done : target.dataset.failed;
});
/* eslint-disable no-restricted-properties -- the button is shown only where sharing works */
document.getElementById("share").hidden = !navigator.share;
document.getElementById("share").addEventListener("click", () => navigator.share({ text: line.textContent }).catch(() => {}));
/* eslint-enable no-restricted-properties */

document.querySelectorAll("[data-script]").forEach((part) => (part.hidden = false));
document.getElementById("by-hand").hidden = true;
fields.forEach(judgeForm);
showLine();
