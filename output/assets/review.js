// Works the review by the keyboard. A doubtful reading ends with a question mark, and Enter takes that away.
"use strict";

(() => {
  const form = document.getElementById("review");
  const table = document.getElementById("table");
  const stops = [...form.querySelectorAll("[data-row], button")];
  const isAnswer = (field) => field.tagName === "INPUT" && !("name" in field.dataset);
  const isOpen = (field) => (isAnswer(field) ? field.value.includes("?") : !field.value);
  let unsaved = false;

  /** @param {HTMLElement | undefined} stop */
  function go(stop) {
    if (!stop) return;
    stop.focus({ preventScroll: true });
    stop.scrollIntoView({ block: "center" });
  }

  /**
   * Takes a reading as it stands. A question mark alone is no reading.
   * @param {HTMLInputElement} field
   */
  function accept(field) {
    if (!isAnswer(field)) return true;
    const text = field.value.trim().replace(/([^?])\?$/, "$1");
    if (text.includes("?")) {
      field.setAttribute("aria-invalid", "true");
      field.select();
      return false;
    }
    if (text !== field.value) {
      field.value = text;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    return true;
  }

  /** Gives the corrections back as the sheet that check takes. */
  function saveSheet() {
    const rows = JSON.parse(table.textContent);
    for (const field of form.querySelectorAll("[data-row]")) {
      rows[field.dataset.row][field.dataset.column] = field.options ? field.selectedOptions[0].text : field.value;
    }
    const lines = rows.map((row) => row.map((text) => `"${text.replace(/"/g, '""')}"`).join(";"));
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob(["\ufeff", lines.join("\r\n")], { type: "text/csv" }));
    link.download = "review.csv";
    link.click();
  }

  form.addEventListener("keydown", (event) => {
    const { target, key } = event;
    const at = stops.indexOf(target);
    if (key === "Enter" && event.repeat) return event.preventDefault(); // a held key must not accept unseen
    if (key === "Enter" && (event.ctrlKey || event.metaKey)) document.getElementById("save").click();
    else if (key === "Enter" && event.shiftKey) go(stops[at - 1]);
    else if (key === "Enter" && target.tagName !== "BUTTON") go(accept(target) && stops[at + 1]);
    else if (key === "ArrowDown" && !target.options) go(stops[at + 1]);
    else if (key === "ArrowUp" && !target.options) go(stops[at - 1]);
    else return;
    event.preventDefault();
  });
  form.addEventListener("focusin", ({ target }) => target.select && target.select());
  form.addEventListener("input", ({ target }) => {
    unsaved = true;
    target.removeAttribute("aria-invalid");
    target.closest(".look").classList.toggle("seen", !isOpen(target));
  });
  form.addEventListener("submit", (event) => {
    unsaved = false;
    if (!table) return;
    event.preventDefault();
    saveSheet();
  });
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
  go(stops.find((stop) => stop.tagName === "BUTTON" || isOpen(stop)));
})();
