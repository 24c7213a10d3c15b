// Lets a pupil colour the empty cells of a figure that has brushes. It is scrap work: it lasts while the tab is open,
// and is never sent.
"use strict";

document.querySelectorAll("figure[data-brushes]").forEach((figure, nth) => {
  const brushes = figure.dataset.brushes.split(",").map((brush) => brush.split(" "));
  // A frame round several cells is drawn in black.
  const cells = [...figure.querySelectorAll('rect[fill="none"]:not([stroke="#000000"])')];
  const place = `colours ${nth} ${location.pathname}`;
  const labels = [];
  let painted = [];
  let chosen = 0;
  let stroke = null;

  /** Shows a cell in the colour of its brush, or empty if it has none. */
  function show(index) {
    const [text, fill, ink] = brushes[painted[index]] || ["", "none", "none"];
    const cell = cells[index];
    const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => Number(cell.getAttribute(name)));
    labels[index] = labels[index] || cell.parentNode.appendChild(document.createElementNS(cell.namespaceURI, "text"));
    const look = { x: x + width / 2, y: y + height / 2 + 1, fill: ink, "font-size": 3, "text-anchor": "middle" };
    for (const [name, value] of Object.entries(look)) labels[index].setAttribute(name, value);
    labels[index].textContent = text;
    cell.setAttribute("fill", fill);
  }

  /** Gives a cell the stroke's brush, and remembers the colouring if the browser lets it. */
  function paint(index) {
    painted[index] = stroke;
    show(index);
    try {
      sessionStorage.setItem(place, JSON.stringify(painted));
    } catch (error) {
      // It then lasts until the page is left.
    }
  }

  try {
    painted = JSON.parse(sessionStorage.getItem(place)) || [];
  } catch (error) {
    // It then begins empty.
  }
  const palette = Object.assign(document.createElement("div"), { className: "row brushes" });
  const buttons = brushes.map(([text, fill, ink], index) => {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: text });
    Object.assign(button.style, { background: fill, color: ink });
    button.setAttribute("aria-pressed", index === chosen);
    button.addEventListener("click", () => {
      chosen = index;
      buttons.forEach((other) => other.setAttribute("aria-pressed", other === button));
    });
    return button;
  });
  palette.append(...buttons, Object.assign(document.createElement("small"), { textContent: figure.dataset.howTo }));
  figure.before(palette);
  cells.forEach((cell, index) => {
    const begin = () => {
      stroke = painted[index] === chosen ? null : chosen;
      paint(index);
    };
    show(index);
    cell.addEventListener("mousedown", begin); // a tap sends this too, and a swipe does not
    cell.addEventListener("mouseenter", (event) => event.buttons === 1 && paint(index));
  });
});
