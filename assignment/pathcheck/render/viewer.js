// The <pathcheck-replay> element. It plays back what replay.py worked out, and searches nothing.
// Step n shows the moment at which the search takes its nth cell; one more step shows the result.

const LISTED = 6; // rows of the frontier
const RULES = { depth: "fewest moves", g: "lowest g", h: "lowest h", f: "lowest f" };

const FRAME = `
<div class="viewer" tabindex="-1" data-lm-suppress-shortcuts="true">
  <div class="controls">
    <button class="play">Play</button>
    <button class="back" aria-label="Step back">←</button>
    <button class="forward" aria-label="Step forward">→</button>
    <span class="where"><input class="slider" type="range" min="1" aria-label="Step"><output></output></span>
    <button class="to-bad">First bad step</button>
    <label class="zoom"><input type="checkbox"> Close-up</label>
  </div>
  <div class="panels"></div>
  <ul class="legend">
    <li><i class="expanded"></i>expanded, numbered in order</li>
    <li><i class="waiting"></i>frontier</li>
    <li><i class="taken"></i>taken now</li>
    <li><i class="path"></i>path</li>
    <li>S start, G goal</li>
    <li class="costs"></li>
  </ul>
  <p class="note">g: cost of the best way seen so far. h: distance to the goal. f: g + h.
    They are worked out from the cells that you expanded, so your own figures may differ.
    The ← and → keys step; with Shift, by ten.</p>
</div>`;

function add(parent, tag, text = "", className = "") {
  const child = Object.assign(document.createElement(tag), { textContent: text, className });
  return parent.appendChild(child);
}

function readMap({ rows, costs, walls, start, goal, h }) {
  const cells = rows.map((row) => [...row]);
  const width = cells[0].length;
  const dearest = Math.max(2, ...Object.values(costs));
  const point = (cell) => [cell % width, Math.floor(cell / width)];
  const tile = (cell) => cells[Math.floor(cell / width)][cell % width];
  const shade = (tile) => {
    if (!(tile in costs)) return "#39424e";
    const heat = Math.sqrt(Math.log(costs[tile]) / Math.log(dearest));
    return walls ? "#eef1f4" : `hsl(${95 - 80 * heat} ${30 + 55 * heat}% ${92 - 16 * heat}%)`;
  };
  const name = (cell) => (cell < 0 ? "a cell off the map" : `(${point(cell).join(",\u00a0")})`);
  return { width, height: cells.length, walls, start, goal, h, point, tile, shade, name };
}

class Panel {
  constructor(parent, search, map) {
    Object.assign(this, { search, map, end: search.expanded.length + 1 });
    this.columns = [...(search.key === "depth" ? ["depth"] : []), "g", "h", "f"];
    const panel = add(parent, "section", "", "panel");
    add(add(panel, "h3", search.name), "small", `${RULES[search.key]} first`);
    this.holder = add(panel, "div");
    this.board = new Board(add(this.holder, "canvas"), map);
    this.board.canvas.setAttribute("role", "img");
    const side = add(panel, "div");
    this.status = add(side, "p", "", "status");
    this.table = add(side, "table");
  }

  // The cells seen before `step` and not yet expanded, most due first. Of equals, `taken` leads.
  frontier(step, expanded, taken) {
    const { seen, key } = this.search;
    const done = new Set(expanded);
    const waiting = new Map();
    for (const [after, cell, g, depth] of seen) {
      if (after >= step) break;
      const h = this.map.h[cell];
      if (!done.has(cell)) waiting.set(cell, { cell, depth, g, h, f: g + h });
    }
    return [...waiting.values()].sort(
      (a, b) => Math.round(100 * (a[key] - b[key])) || (b.cell === taken) - (a.cell === taken),
    );
  }

  show(wanted, closeUp) {
    const { search, map } = this;
    const step = Math.min(wanted, this.end);
    const expanded = search.expanded.slice(0, step - 1);
    const [finished, wrong] = [step === this.end, step === search.bad];
    const taken = finished ? -1 : search.expanded[step - 1];
    const moment = {
      expanded, finished, wrong, taken,
      key: search.key,
      waiting: this.frontier(step, expanded, taken),
      expected: wrong ? search.expected : [],
      path: finished ? search.path : [],
    };
    this.status.textContent = this.describe(step, moment);
    this.status.classList.toggle("bad", wrong);
    this.board.canvas.setAttribute("aria-label", `Map. ${this.status.textContent}`);
    this.list(moment);
    const room = this.holder.clientWidth;
    if (room <= MARGIN + EDGE) return; // hidden for now; drawn when it gets a size
    const focus = [moment.taken, expanded.at(-1), map.start].find((cell) => cell >= 0);
    this.board.frame(room, closeUp ? map.point(focus) : null);
    this.board.draw(moment);
  }

  describe(step, { finished, wrong, taken, expected, expanded }) {
    const { name } = this.map;
    const did = finished
      ? `Ended with ${expanded.length} expanded. ${this.search.outcome}`
      : `Step ${step} expands ${name(taken)}.`;
    if (!wrong) return did;
    const choices = expected.slice(0, 3).map(name).join(" or ");
    const due = choices ? `Next should have come ${choices}.` : "It should have stopped by now.";
    return `✗ First bad step. ${did} ${due}`;
  }

  list({ waiting, key, taken, wrong, expected }) {
    this.table.replaceChildren();
    const shown = waiting.filter(({ cell }, rank) => rank < LISTED || cell === taken || cell === expected[0]);
    add(this.table, "caption", `Frontier: ${waiting.length} waiting`);
    const head = add(this.table, "tr");
    for (const name of ["cell", ...this.columns]) add(head, "th", name, name === key ? "key" : "");
    for (const entry of shown) {
      let [kind, mark] = expected.includes(entry.cell) ? ["expected", " ✓"] : ["", ""];
      if (entry.cell === taken) [kind, mark] = wrong ? ["wrong", " ✗"] : ["taken", " ◂"];
      const row = add(this.table, "tr", "", kind);
      add(row, "td", this.map.name(entry.cell) + mark);
      for (const name of this.columns) add(row, "td", figure(entry[name]), name === key ? "key" : "");
    }
  }
}

class Replay extends HTMLElement {
  connectedCallback() {
    if (this.shadowRoot) return; // a notebook takes outputs off the page and puts them back
    const root = this.attachShadow({ mode: "open" });
    root.innerHTML = FRAME;
    root.adoptedStyleSheets = [new CSSStyleSheet()];
    root.adoptedStyleSheets[0].replaceSync(STYLE);
    this.find = (selector) => root.querySelector(selector);

    const data = JSON.parse(this.dataset.replay);
    const [map, holder] = [readMap(data), this.find(".panels")];
    holder.classList.add(data.searches.length > 1 ? "many" : "one");
    this.panels = data.searches.map((search) => new Panel(holder, search, map));
    this.end = this.find(".slider").max = Math.max(...this.panels.map((panel) => panel.end));
    this.find("output").style.width = `${8 + 2 * String(this.end).length}ch`; // holds the slider still
    const prices = Object.entries(data.costs).map(([tile, cost]) => `${tile} ${cost}`);
    this.find(".costs").textContent = map.walls ? "dark squares are walls" : `cost to enter: ${prices.join(", ")}`;
    const bad = data.searches.find((search) => search.bad)?.bad;
    this.find(".to-bad").hidden = !bad;
    this.listen(bad);
    this.show(bad ?? this.end);
  }

  disconnectedCallback() {
    this.pause();
  }

  listen(bad) {
    const go = (step) => {
      this.pause();
      this.show(step);
    };
    this.find(".play").onclick = () => (this.timer ? this.pause() : this.play());
    this.find(".back").onclick = () => go(this.step - 1);
    this.find(".forward").onclick = () => go(this.step + 1);
    this.find(".to-bad").onclick = () => go(bad);
    this.find(".slider").oninput = (event) => go(event.target.valueAsNumber);
    this.find(".zoom").onchange = () => this.show(this.step);
    // On a page of its own, the keys work without a click first.
    (this.closest(".pc-page") ? document : this).addEventListener("keydown", (event) => {
      const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      go(this.step + move * (event.shiftKey ? 10 : 1));
    });
    // Drawing changes the height, which must not happen while sizes are being reported.
    new ResizeObserver(() => requestAnimationFrame(() => this.show(this.step))).observe(this);
  }

  show(step) {
    this.step = this.find(".slider").value = Math.max(1, Math.min(this.end, step));
    const label = this.step === this.end ? "Result" : `Step ${this.step} of ${this.end - 1}`;
    this.find("output").textContent = label;
    const closeUp = this.find(".zoom input").checked;
    for (const panel of this.panels) panel.show(this.step, closeUp);
    const size = this.panels[0].board.view?.size;
    this.find(".zoom").hidden = !closeUp && size >= ROOM.all;
    this.find(".legend").classList.toggle("far", size < ROOM.tile);
  }

  // A short search goes slowly enough to follow, and a long one takes about 15 seconds.
  play() {
    if (this.step === this.end) this.show(1);
    const stride = Math.ceil(this.end / 200);
    this.find(".play").textContent = "Pause";
    this.timer = setInterval(() => {
      this.show(this.step + stride);
      if (this.step === this.end) this.pause();
    }, Math.min(700, (15000 * stride) / this.end));
  }

  pause() {
    clearInterval(this.timer);
    this.timer = null;
    this.find(".play").textContent = "Play";
  }
}

if (!customElements.get("pathcheck-replay")) customElements.define("pathcheck-replay", Replay);
