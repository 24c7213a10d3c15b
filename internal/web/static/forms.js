// Keeps what the teacher has typed through Back, a reload, a language switch and an error.
// Each entry of the tab's history has a draft: text in sessionStorage, and chosen files in IndexedDB, since
// sessionStorage holds only strings. It serves every form of a teacher's page; a template needs nothing of its own.
"use strict";

(() => {
  /** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */
  /** @typedef {{value: string | boolean, was?: string, lasts?: boolean}} Edit A file's value is its key on the shelf. */
  /** @typedef {{entry: string, path: string, posted: boolean, grid: boolean, edits: string, spent: boolean}} Departure */

  const page = document.body.dataset;
  /** The page answers a post that was not carried out: it shows an error, a preview or a question. */
  const isAnswer = "answer" in page;
  const newKey = () => `${Date.now()}-${Math.random().toString(36).slice(2)}`;
  const isNewEntry = !history.state || !history.state.entry;
  const entry = isNewEntry ? newKey() : history.state.entry;
  /** @type {Record<string, Edit>} */
  let draft = {};
  /** @type {Set<Promise<unknown>>} */
  const shelving = new Set();
  let sending = false;

  /** @param {string} key */
  const recall = (key) => withStorage(() => JSON.parse(sessionStorage.getItem(`form:${key}`)));

  /**
   * @param {string} key
   * @param {object | null} value
   */
  function remember(key, value) {
    if (value) withStorage(() => sessionStorage.setItem(`form:${key}`, JSON.stringify(value)));
    else withStorage(() => sessionStorage.removeItem(`form:${key}`));
  }

  /**
   * Makes one request to the store of chosen files, and drops those that are a day old.
   * @param {(shelf: IDBObjectStore) => IDBRequest} ask
   * @returns {Promise<any>} Its result, or undefined if it failed.
   */
  function onShelf(ask) {
    const day = 24 * 60 * 60 * 1000;
    return new Promise((resolve, reject) => {
      const opening = indexedDB.open("forms");
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      opening.onerror = reject;
      opening.onsuccess = () => {
        const transaction = opening.result.transaction("files", "readwrite");
        const shelf = transaction.objectStore("files");
        shelf.delete(IDBKeyRange.upperBound(String(Date.now() - day)));
        const request = ask(shelf);
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
        opening.result.close();
      };
    }).catch(() => undefined);
  }

  /**
   * The page's fields, under keys that stay the same when it is loaded again.
   * @returns {Map<string, Field>}
   */
  function fields() {
    const found = new Map();
    for (const field of document.querySelectorAll("form input[name], form select[name], form textarea[name], input[form]")) {
      if (field.type === "hidden" || field.type === "password") continue;
      let key = [actionOf(field.form), field.name, isTick(field) ? field.dataset.key || field.value : ""].join(" ");
      while (found.has(key)) key += "+";
      found.set(key, field);
    }
    return found;
  }

  /** @param {HTMLFormElement} form */
  const actionOf = (form) => (form.getAttribute("action") || "").split(/[?#]/)[0];

  /** @param {Field} field */
  function unfold(field) {
    for (const details of document.querySelectorAll("details")) if (details.contains(field)) details.open = true;
  }

  /** @param {Field} field */
  const isTick = (field) => field.type === "checkbox" || field.type === "radio";

  /**
   * The hidden twin of a grid's cell, by which the server knows a stale page.
   * @param {Field} field
   * @returns {HTMLInputElement | null}
   */
  const twinOf = (field) => field.form.elements.namedItem(`was:${field.name}`);

  /**
   * Whether a field differs from what the server put in it.
   * @param {Field} field
   */
  function isEdited(field) {
    if (isTick(field)) return field.checked !== field.defaultChecked;
    if (!field.options) return field.value !== (twinOf(field) ? twinOf(field).value : field.defaultValue);
    return field.selectedIndex !== Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
  }

  /** A text that was read is saved even if unedited, since the server forgets it when it stops. */
  function saveDraft() {
    for (const [key, field] of fields()) {
      if (field.type === "file" || !(key in draft || isEdited(field) || "read" in field.dataset)) continue;
      const value = isTick(field) ? field.checked : field.value;
      draft[key] = { value, was: twinOf(field) ? twinOf(field).value : undefined, lasts: "lasts" in field.form.dataset };
    }
    remember(entry, Object.keys(draft).length ? draft : null);
  }

  /** @param {HTMLInputElement} input */
  function saveFiles(input) {
    const [key] = [...fields()].find(([, field]) => field === input);
    const [files, place] = [[...input.files], newKey()];
    input.closest("form").querySelectorAll(`.kept-file[data-of="${input.name}"]`).forEach((note) => note.remove());
    delete draft[key];
    const isPile = input.multiple && files.some((file) => /^image\/|pdf$/.test(file.type)); // too large to copy
    if (!files.length || isPile) return;
    draft[key] = { value: place };
    const writing = onShelf((shelf) => shelf.put(files, place)).then(() => shelving.delete(writing));
    shelving.add(writing);
  }

  /**
   * Puts a copy of the chosen files back, and says so: the teacher may have corrected them since.
   * @param {HTMLInputElement} input
   * @param {string} place
   */
  async function restoreFiles(input, place) {
    if (input.form.querySelector(`[data-stands-for="${input.name}"]`)) return;
    const files = await onShelf((shelf) => shelf.get(place));
    if (!files || !chooseFiles(input, files)) return;
    const note = document.getElementById("kept-file").content.firstElementChild.cloneNode(true);
    note.dataset.of = input.name;
    note.querySelector("button").addEventListener("click", () => {
      input.value = "";
      input.dispatchEvent(new Event("change", { bubbles: true }));
    });
    (input.closest("label") || input).after(note);
    unfold(input);
  }

  /**
   * @param {Field} field
   * @param {Edit} edit
   */
  function restore(field, { value, was }) {
    if (field.type === "file") return restoreFiles(field, value);
    const property = isTick(field) ? "checked" : "value";
    const isOffered = !field.options || [...field.options].some((option) => option.value === value);
    if (field[property] === value || !isOffered) return;
    field[property] = value;
    if (was !== undefined && twinOf(field)) twinOf(field).value = was;
    unfold(field);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /**
   * The draft that this page takes over from the one that was just left.
   * @returns {Record<string, Edit> | null}
   */
  function inheritedDraft() {
    /** @type {Departure | null} */
    const left = recall("departure");
    remember("departure", null);
    if (!left || !isNewEntry) return null;
    const carriedOut = performance.navigation.redirectCount > 0; // Safari 13 has nothing newer
    if (left.edits && carriedOut) forget(left.entry, left.edits);
    // A grid's rows move when it is saved or refused, and the server lays the cells out again itself.
    if (left.path !== location.pathname || left.grid) return null;
    return isAnswer || !left.posted ? recall(left.entry) : lastingPart(left);
  }

  /**
   * A form with data-lasts is filled in over several steps of one page. Only its own post uses its ticks up.
   * @param {Departure} left
   */
  function lastingPart(left) {
    const goesOn = ([, edit]) => edit.lasts && !(left.spent && typeof edit.value === "boolean");
    return Object.fromEntries(Object.entries(recall(left.entry) || {}).filter(goesOn));
  }

  /**
   * @param {Partial<Departure>} [how] It is posted if the next page is a new step, and not this one shown again.
   */
  function depart(how) {
    saveDraft();
    remember("departure", { entry, path: location.pathname, ...how });
  }

  /** @param {HTMLFormElement} form */
  function departBy(form) {
    const [action, posted] = [actionOf(form), form.getAttribute("method") === "post"];
    const editsStored = posted && /^\/(sets|classes)\/\d/.test(action) && !form.querySelector("[type=file]");
    depart({ posted, grid: "grid" in form.dataset, spent: "lasts" in form.dataset, edits: editsStored ? action : "" });
  }

  /**
   * Drops a saved form's draft: by the time that Back returns to it, what is stored may be newer.
   * @param {string} saved The history's entry.
   * @param {string} action
   */
  function forget(saved, action) {
    const others = Object.entries(recall(saved) || {}).filter(([key]) => !key.startsWith(`${action} `));
    remember(saved, Object.fromEntries(others));
  }

  /**
   * Hides the fields that the other choices make pointless: data-when="piles 2 3; op1 add", or a tick's name
   * in data-unless.
   * @param {HTMLFormElement} form
   */
  function hideIdle(form) {
    for (const field of form.querySelectorAll("[data-when]")) {
      field.hidden = !field.dataset.when.split(";").every((rule) => {
        const [name, ...values] = rule.trim().split(" ");
        return values.includes(form.elements[name].value);
      });
    }
    for (const part of form.querySelectorAll("[data-unless]")) {
      const tick = form.elements[part.dataset.unless];
      part.hidden = Boolean(tick && tick.checked);
    }
  }

  /** Shows the options of the ticked families. One that is filled in stays, since it would still be sent. */
  function followFamilies() {
    const options = document.getElementById("options");
    if (!options) return;
    const ticked = [...document.querySelectorAll("[name=family]:checked")].map((box) => box.value);
    const labels = [...options.querySelectorAll("[data-families]")];
    for (const label of labels) {
      label.hidden = !label.control.value && !label.dataset.families.split(" ").some((name) => ticked.includes(name));
    }
    options.hidden = labels.every((label) => label.hidden);
  }

  /** Shows a task's answers only while the page holds the rules, or the text, that they belong to. */
  function followRules() {
    followFamilies();
    const [rules, text] = [document.getElementById("rules"), document.querySelector("[data-read]")];
    if (rules) hideIdle(rules);
    const edited = !!rules && [...rules.querySelectorAll("input, select")].some(isEdited);
    const retyped = !!text && (isEdited(text) || text.form.elements.file.files.length > 0);
    if (text) document.getElementById("reread").hidden = !retyped;
    document.querySelectorAll("[data-solved]").forEach((part) => (part.hidden = edited || (retyped && !rules)));
    document.querySelectorAll("[data-stale]").forEach((note) => (note.hidden = !edited));
  }

  /** @param {SubmitEvent} event */
  async function send(event) {
    sending = true;
    if (!shelving.size) return departBy(event.target);
    event.preventDefault(); // leaving the page now would cut the copying of a file short
    await Promise.all(shelving);
    (submitterOf(event) || event.target.querySelector("button")).click();
  }

  function start() {
    // As an entry that is loaded by GET, an answer to a post can be reloaded and returned to.
    history.replaceState({ entry }, "", isAnswer ? page.address + location.hash : location.href);
    draft = inheritedDraft() || recall(entry) || {};
    for (const [key, field] of fields()) if (key in draft) restore(field, draft[key]);
    saveDraft();
    followRules();
    for (const type of ["input", "change"]) {
      document.addEventListener(type, ({ target }) => {
        if (type === "change" && target.type === "file") saveFiles(target);
        saveDraft();
        followRules();
      });
    }
    document.addEventListener("submit", send);
    // A jump within the page makes an entry of its own, which shares the draft.
    addEventListener("hashchange", () => history.replaceState({ entry }, ""));
  }

  /** Once the teacher has signed out in any tab, a page that is open or kept for Back leaves nothing behind. */
  function followSigningOut() {
    const lastSignOut = () => withStorage(() => localStorage.getItem("signed-out"));
    const known = lastSignOut();
    function wipe() {
      withStorage(() => sessionStorage.clear());
      withStorage(() => indexedDB.deleteDatabase("forms"));
      document.getElementById("main").remove();
      addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), true);
    }
    function check() {
      if (lastSignOut() === known) return;
      wipe();
      location.replace("/login");
    }
    function signOut(event) {
      event.stopPropagation(); // or the draft would be saved again
      withStorage(() => localStorage.setItem("signed-out", newKey()));
      wipe();
    }
    document.querySelectorAll("#signing-out").forEach((form) => form.addEventListener("submit", signOut));
    addEventListener("storage", check);
    addEventListener("pageshow", check);
  }

  followSigningOut();
  let switchingLanguage = false;
  document.getElementById("language").addEventListener("click", () => {
    switchingLanguage = true;
    depart();
  });
  // Such a link leads to a page from which the teacher comes back to go on, so the draft goes along.
  document.querySelectorAll("a[data-keeps-draft]").forEach((link) => link.addEventListener("click", () => depart()));
  for (const link of document.querySelectorAll("main a[href^='/task']:not([data-keeps-draft])")) {
    link.addEventListener("click", () => depart({ posted: true }));
  }
  // Nothing is left behind by the switch, so the grid has nothing to warn of.
  addEventListener("beforeunload", (event) => {
    if (switchingLanguage) event.stopImmediatePropagation();
    switchingLanguage = false;
  });
  // The second click would make the browser drop the first one's reply, with any cookie in it.
  document.addEventListener("click", (event) => {
    if (sending && event.detail > 1 && event.target.closest("form button")) event.preventDefault();
  });
  addEventListener("pageshow", ({ persisted }) => {
    setTimeout(followRules); // the browser puts its own memory of the fields back after this event
    if (!persisted) return;
    sending = false;
    // To come back and send the form again is meant, as it is on a page that is loaded anew.
    document.getElementsByName("form_stamp").forEach((stamp) => (stamp.value = newKey()));
  });
  document.addEventListener("DOMContentLoaded", start);
})();
