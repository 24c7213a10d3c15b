// The pupil's test. A copy of the answers stays in the browser until the server has them, and each
// field has a revision, so that of two texts the later one stands wherever it was typed.
"use strict";

/** @typedef {Object<string, {revision: number, text: string}>} Answers */

const RETRY_MS = 1500;
const WATCH_MS = 3000;
const MOST_PATIENCE_MS = 16000;
// It grows after each request that was given up: the network may be slow, not lost.
let patienceMs = 4000;

/** The answers on a page, and their copy in this browser. */
class Paper {
  /** @param {HTMLElement} root holds the fields and their revisions */
  constructor(root) {
    this.root = root;
    this.base = root.dataset.seat;
    this.revisions = new Map();
    for (const input of root.querySelectorAll("[name^='revision:']")) {
      this.revisions.set(input.name.slice("revision:".length), input);
    }
    this.onServer = this.answers();
    /** @type {Set<HTMLInputElement>} the boxes that have changed since the server last had their answer */
    this.touched = new Set();
  }

  /** @param {string} field */
  boxes(field) {
    return [...this.root.querySelectorAll("input")].filter((input) => input.name === field);
  }

  /** @returns {Answers} what the page holds */
  answers() {
    const read = ([field, input]) => {
      const text = this.boxes(field).map((box) => box.value.trimEnd()).join(" ");
      return [field, { revision: Number(input.value), text }];
    };
    return Object.fromEntries([...this.revisions].map(read));
  }

  /**
   * Revisions are times by the server's clock, counted from when the page was asked for, so never too early.
   * A phone's own clock may be put back, and its steady one stops in sleep.
   */
  now() {
    const { requestStart, navigationStart } = performance.timing; // Safari 13 has nothing newer
    const steady = navigationStart + Math.round(performance.now());
    return Number(this.root.dataset.now) + Math.max(Date.now(), steady) - requestStart;
  }

  /** @param {HTMLInputElement} box one that the pupil has just changed */
  revise(box) {
    const input = this.revisions.get(box.name);
    this.touched.add(box);
    input.value = Math.max(Number(input.value) + 1, this.now());
  }

  /** @param {Answers} answers shown where they are later than the page's */
  take(answers) {
    for (const [field, { revision, text }] of Object.entries(laterThan(this.answers(), answers))) {
      const [words, boxes] = [text.split(" "), this.boxes(field)];
      boxes.forEach((box, i) => (box.value = words.slice(i, i + 1 < boxes.length ? i + 1 : undefined).join(" ")));
      boxes.forEach((box) => this.touched.add(box));
      this.revisions.get(field).value = revision;
    }
  }

  /** @param {Answers} answers as the server has them */
  learn(answers) {
    this.onServer = answers;
    this.take(answers);
    const unsaved = laterThan(answers, this.answers());
    for (const box of this.touched) if (!unsaved[box.name]) this.touched.delete(box);
  }

  /** @returns {URLSearchParams} the form, and which boxes to take from it: another device may have filled the rest */
  body() {
    const touched = [...this.touched].map((box) => [`touched:${box.name}`, this.boxes(box.name).indexOf(box)]);
    return new URLSearchParams([...new FormData(this.root), ...touched]);
  }

  /** @returns {Answers} */
  copy() {
    return withStorage(() => JSON.parse(localStorage.getItem(this.base))) || {};
  }

  /** @returns {boolean} whether the browser has kept the copy */
  keepCopy() {
    const latest = JSON.stringify({ ...this.answers(), ...laterThan(this.answers(), this.copy()) });
    return withStorage(() => localStorage.setItem(this.base, latest)) !== null;
  }

  /** @returns {Answers} those of the copy that the server lacks */
  unsent() {
    return laterThan(this.onServer, this.copy());
  }

  /** Leaves nothing on a shared computer, unless it is the only copy. */
  dropCopyIfSent() {
    if (!isEmpty(this.copy()) && isEmpty(this.unsent())) localStorage.removeItem(this.base);
  }
}

/**
 * @param {Answers} known
 * @param {Answers} answers
 * @returns {Answers} those that are later than the known ones
 */
function laterThan(known, answers) {
  const isLater = ([field, { revision }]) => field in known && revision > known[field].revision;
  return Object.fromEntries(Object.entries(answers).filter(isLater));
}

const isEmpty = (answers) => Object.keys(answers).length === 0;

/** @param {string} text a warning that stays in view, or nothing */
function warn(text) {
  const banner = document.getElementById("connection");
  banner.textContent = text;
  banner.hidden = !text;
}

/**
 * Asks the server until it gives an answer that another try would not change.
 * @param {Paper} paper
 * @param {"draft" | "submit" | "stage"} step the first two post the form as it is at each try
 * @param {() => void} onFailure
 * @returns {Promise<{answers?: Answers, stage?: string, problem?: string, next?: string, signedOut?: boolean}>}
 */
async function ask(paper, step, onFailure) {
  for (;;) {
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(), patienceMs);
    try {
      const post = step === "stage" ? {} : { method: "POST", body: paper.body(), keepalive: true };
      const reply = await fetch(`${paper.base}/${step}?json=1`, { ...post, signal: limit.signal });
      if (reply.status === 403 || reply.status === 404) return { next: paper.base };
      return await reply.json(); // any other page is a failure on the way, such as a proxy's
    } catch {
      if (limit.signal.aborted) patienceMs = Math.min(2 * patienceMs, MOST_PATIENCE_MS);
      onFailure();
    } finally {
      clearTimeout(timer);
    }
    await pause(RETRY_MS);
  }
}

const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/**
 * Loads the seat's page again once the teacher has moved the test on, returned the work or replaced the variant.
 * @param {Paper} paper
 * @param {() => boolean} isBusy whether the page has something to send first
 */
async function followTeacher(paper, isBusy) {
  let leaving = false; // the pupil's own step must not be cut short
  addEventListener("beforeunload", () => (leaving = true));
  for (;;) {
    await pause(WATCH_MS);
    leaving = false;
    if (document.hidden) continue;
    const { stage, next } = await ask(paper, "stage", () => {});
    if (stage !== paper.root.dataset.stage && !isBusy() && !leaving) return location.replace(next || paper.base);
  }
}

/**
 * Saves answers as they are typed. The pupil goes on to the review, or signs out, only once the server has them all.
 * @param {HTMLFormElement} form
 */
function keepDraft(form) {
  const [paper, status, words] = [new Paper(form), form.querySelector("output"), form.dataset];
  const unsaved = () => !isEmpty(laterThan(paper.onServer, paper.answers()));
  let saving = false;
  /** @type {{warning: string, go: () => void} | null} */
  let waiting = null;
  function failed() {
    if (!paper.keepCopy()) warn(words.noCopy);
    else warn(waiting ? waiting.warning : words.offline);
  }
  async function save() {
    if (saving) return;
    saving = true;
    let reply = {};
    // Even with nothing to save, the page is left only once the server has answered.
    while ((unsaved() || (waiting && !reply.answers)) && !reply.problem && !reply.next) {
      reply = await ask(paper, "draft", failed);
      paper.learn(reply.answers || paper.onServer);
      warn(reply.problem || "");
      status.textContent = unsaved() ? "" : words.saved;
    }
    if (reply.signedOut) withStorage(() => localStorage.removeItem(paper.base)); // somebody else has typed
    if (reply.next) location.replace(reply.next);
    else if (waiting && !reply.problem) waiting.go();
    [saving, waiting] = [false, null];
  }
  function afterSaving(submitted, warning, go) {
    submitted.addEventListener("submit", (event) => {
      event.preventDefault();
      waiting = { warning, go };
      save();
    });
  }
  function catchUp() {
    paper.take(paper.copy());
    save();
  }
  form.addEventListener("input", ({ target }) => {
    paper.revise(target);
    paper.keepCopy();
    [status.textContent, waiting] = ["", null];
    save();
  });
  const signOut = document.getElementById("leave").form;
  afterSaving(form, words.reviewWaits, () => location.assign(`${paper.base}/review`));
  afterSaving(signOut, words.leaveWaits, () => {
    paper.dropCopyIfSent();
    signOut.submit();
  });
  addEventListener("storage", catchUp);
  addEventListener("pagehide", () => {
    // The type is given, since an old Chrome would call a beacon's fields plain text.
    const body = new Blob([paper.body()], { type: "application/x-www-form-urlencoded" });
    if (unsaved()) navigator.sendBeacon(`${paper.base}/draft?json=1`, body);
  });
  catchUp();
  followTeacher(paper, unsaved);
}

/**
 * Hands the work in, however long the network is away. After a reload, the tab goes on trying.
 * @param {HTMLFormElement} form
 */
function handIn(form) {
  const paper = new Paper(form);
  const [address, shown] = [`${paper.base}/submit`, JSON.stringify(paper.answers())];
  const outOfDate = () => !isEmpty(paper.unsent()); // another tab has later answers
  const button = form.querySelector("button");
  async function send() {
    if (outOfDate()) return location.replace(paper.base);
    button.disabled = true;
    withStorage(() => sessionStorage.setItem(address, shown));
    const reply = await ask(paper, "submit", () => warn(form.dataset.waiting));
    withStorage(() => sessionStorage.removeItem(address));
    if (reply.next) location.replace(reply.next);
    else warn(reply.problem);
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send();
  });
  document.getElementById("back").addEventListener("click", async (event) => {
    withStorage(() => sessionStorage.removeItem(address));
    if (button.disabled) return; // only leaving at once calls the handing in off
    event.preventDefault();
    await ask(paper, "stage", () => warn(form.dataset.offline));
    location.assign(paper.base);
  });
  if (outOfDate() || withStorage(() => sessionStorage.getItem(address)) === shown) send();
  followTeacher(paper, () => button.disabled);
}

/**
 * Shows the answers that were typed here before any key could be seen, and never reached the teacher.
 * @param {HTMLElement} card
 */
function showUnsent(card) {
  const [paper, keysSince] = [new Paper(card), Number(card.dataset.keysSince) || Infinity];
  for (const [field, { text, revision }] of Object.entries(paper.unsent())) {
    const [box] = paper.boxes(field);
    if (box.value.trim() === text.trim()) continue;
    if (revision >= keysSince) {
      document.getElementById("late").hidden = false;
      continue;
    }
    box.value = text;
    box.closest("label").hidden = card.hidden = false;
  }
  if (card.hidden && !isEmpty(paper.copy())) localStorage.removeItem(paper.base);
  followTeacher(paper, () => false);
}

/**
 * Makes Enter go to the next box, and from the last one to the form's button.
 * @param {KeyboardEvent} event
 */
function enterGoesOn(event) {
  const form = event.target.form;
  if (event.key !== "Enter" || !event.target.matches("input") || !form || !form.querySelector(".boxes")) return;
  const stops = [...form.querySelectorAll("input:not([type=hidden]), button")];
  event.preventDefault();
  const next = stops[stops.indexOf(event.target) + 1];
  if (next) next.focus();
}

document.querySelectorAll("[data-draft]").forEach(keepDraft);
document.querySelectorAll("[data-hand-in]").forEach(handIn);
document.querySelectorAll("[data-unsent]").forEach(showUnsent);
document.addEventListener("keydown", enterGoesOn);
