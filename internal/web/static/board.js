// Plays on a board without loading the page again. The rules are the server's: this only sends forms and shows replies.
"use strict";

(() => {
  const byId = (id) => document.getElementById(id);
  if (!byId("game")) return;

  const spots = () => [...document.querySelectorAll(".spot button")];
  const address = () => byId("game").dataset.address;
  const announcer = Object.assign(document.createElement("p"), { className: "announcer" });
  announcer.setAttribute("aria-live", "polite");
  const inSight = { block: "nearest", inline: "nearest", behavior: "smooth" };
  let queue = Promise.resolve();
  let stopId = "";

  /** Makes one spot the board's only stop for Tab. */
  function stopAt(spot) {
    for (const other of spots()) other.tabIndex = other === spot ? 0 : -1;
    stopId = spot ? spot.id : "";
  }

  /** Enlarges the board or fits it in, if it is fine enough to have that choice. */
  function zoom(enlarged) {
    if (!byId("zoom")) return;
    byId("zoom").checked = enlarged;
    byId("game").classList.toggle("zoomed", enlarged);
  }

  /** Puts a fresh page in place of this one, and keeps the focus, the scrolling and a half-filled form. */
  function show(page) {
    const focused = document.activeElement.id;
    const [{ scrollLeft, scrollTop }, setUp, zoomed] = [byId("frame"), byId("new-game"), byId("game").matches(".zoomed")];
    document.body.className = page.body.className;
    byId("main").textContent = "";
    byId("main").append(...page.getElementById("main").childNodes);
    byId("new-game").replaceWith(setUp);
    byId("language").replaceWith(page.getElementById("language"));
    zoom(zoomed);
    byId("frame").scrollTo(scrollLeft, scrollTop);
    const news = document.querySelector(".hinted") || document.querySelector(".last");
    if (zoomed && news && !byId("cancel")) news.scrollIntoView(inSight);
    stopAt(byId(stopId) || spots()[0]);
    const gone = focused && (!byId(focused) || byId(focused).disabled);
    refocus(gone ? stopId : focused);
    announcer.textContent = `${byId("standing").innerText} ${byId("says").innerText}`;
  }

  /** Fetches and shows a state of the game. If there is none, the board stays, with the reason under it. */
  async function load(url) {
    const patience = 20000;
    const limit = new AbortController();
    setTimeout(() => limit.abort(), patience);
    byId("game").setAttribute("aria-busy", "true");
    const text = await fetch(url, { signal: limit.signal }).then((reply) => reply.text()).catch(() => "");
    const page = new DOMParser().parseFromString(text, "text/html");
    byId("game").setAttribute("aria-busy", "false");
    if (page.getElementById("game")) return show(page);
    const problem = page.querySelector(".problem");
    const reason = problem ? problem.textContent : byId("game").dataset.lost;
    byId("says").textContent = "";
    byId("says").append(Object.assign(document.createElement("p"), { className: "refusal", textContent: reason }));
    announcer.textContent = reason;
  }

  /** Presses a button once earlier presses are answered, unless they have changed the position that it was meant for. */
  function press(button) {
    const meantFor = address();
    const typed = new FormData(button.form).get("move");
    queue = queue.then(async () => {
      const current = byId(button.id);
      if (address() !== meantFor || !current) return;
      const fields = new URLSearchParams(new FormData(current.form));
      if (current.name) fields.set(current.name, current.value);
      if (typed) fields.set("move", typed);
      await load(`${location.pathname}?${fields}`);
      if (address() !== meantFor) history.pushState(null, "", address());
    });
  }

  function middle(spot) {
    const box = spot.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, size: Math.max(box.width, box.height) };
  }

  /** The spot with the least finite cost, which is worked out from where its middle is. */
  function cheapest(cost) {
    const costs = spots().map((spot) => cost(middle(spot)));
    const least = Math.min(...costs);
    return Number.isFinite(least) ? spots()[costs.indexOf(least)] : undefined;
  }

  /** The spot that a click between spots was meant for: the nearest, if the click is close to it or to its name. */
  function nearest({ clientX, clientY }) {
    const finger = 24;
    const distance = ({ x, y }) => Math.hypot(x - clientX, y - clientY);
    const isClose = (place) => distance(place) <= Math.max(finger, place.size);
    const spot = cheapest(distance);
    if (!spot) return undefined;
    const names = [...document.querySelectorAll(".stage text")].filter((text) => text.textContent === spot.getAttribute("aria-label"));
    return [spot, ...names].map(middle).some(isClose) ? spot : undefined;
  }

  /** The next spot in a direction. */
  function beside(spot, [dx, dy]) {
    const from = middle(spot);
    return cheapest(({ x, y }) => {
      const [ahead, aside] = [(x - from.x) * dx + (y - from.y) * dy, Math.abs((x - from.x) * dy + (y - from.y) * dx)];
      return ahead > 1 ? ahead + 0.9 * aside : Infinity;
    });
  }

  let lastClicked;
  document.addEventListener("click", (event) => {
    if (!event.target.closest(".spots")) return;
    event.preventDefault();
    const spot = event.target.closest("button") || nearest(event);
    if (!spot || (event.detail > 1 && spot.id === lastClicked)) return; // a double click is one click
    lastClicked = spot.id;
    stopAt(spot);
    press(spot);
  });

  document.addEventListener("submit", (event) => {
    if (!("play" in event.target.dataset)) return;
    event.preventDefault();
    press(submitterOf(event) || byId("make-move"));
  });

  document.addEventListener("change", ({ target }) => {
    const frame = byId("frame");
    if (target.id !== "zoom") return;
    zoom(target.checked);
    frame.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, (frame.scrollHeight - frame.clientHeight) / 2);
  });

  const directions = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  document.addEventListener("keydown", (event) => {
    byId("main").classList.remove("by-mouse");
    const wayOut = byId("cancel") || document.querySelector(".projector #view");
    if (event.key === "Escape" && wayOut) return wayOut.click();
    if (!directions[event.key] || event.altKey || event.metaKey || !event.target.closest(".spot")) return;
    event.preventDefault();
    const next = beside(event.target, directions[event.key]) || event.target;
    stopAt(next);
    next.focus();
  });

  document.addEventListener("mousedown", () => byId("main").classList.add("by-mouse"));
  addEventListener("popstate", () => (queue = queue.then(() => load(location.href))));
  document.body.append(announcer);
  stopAt(spots().find((spot) => spot.closest(".open")) || spots()[0]);
})();
