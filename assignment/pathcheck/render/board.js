// Draws one moment of one search. Cells are numbered y * width + x, and -1 is off the map.

const INK = { text: "#1b2430", taken: "#1d4ed8", wrong: "#b42318", expected: "#0f7a3d" };
const MARGIN = 18; // for the x and y labels
const EDGE = 6; // for marks that overhang the last row and column
const MAX_HEIGHT = 620;
// The sizes of cell, in pixels, that have room for a tile; one figure; g, h and f; a tile beside them.
const ROOM = { tile: 9, figure: 21, all: 42, beside: 60, most: 92 };

const figure = (value) => String(Math.round(value * 100) / 100);

class Board {
  constructor(canvas, map) {
    this.canvas = canvas;
    this.map = map;
    this.pen = canvas.getContext("2d");
    this.ground = document.createElement("canvas");
  }

  // Chooses the cells in view: all of them, or as many around `centre` as can show their figures.
  frame(room, centre) {
    const { width, height } = this.map;
    const fit = (cells) => (centre ? Math.min(cells, Math.max(3, Math.floor(room / 52))) : cells);
    const [columns, rows] = [fit(width), fit(height)];
    const first = (at, shown, all) => Math.max(0, Math.min(all - shown, at - (shown >> 1)));
    const size = Math.min(ROOM.most, (room - MARGIN - EDGE) / columns, MAX_HEIGHT / rows);
    const view = {
      left: centre ? first(centre[0], columns, width) : 0,
      top: centre ? first(centre[1], rows, height) : 0,
      columns, rows,
      size: size < ROOM.tile ? size : Math.floor(size),
      scale: devicePixelRatio,
    };
    if (JSON.stringify(view) === JSON.stringify(this.view)) return;
    this.view = view;
    for (const canvas of [this.canvas, this.ground]) {
      canvas.width = (MARGIN + EDGE + columns * view.size) * view.scale;
      canvas.height = (MARGIN + EDGE + rows * view.size) * view.scale;
      canvas.getContext("2d").scale(view.scale, view.scale);
    }
    this.canvas.style.width = `${this.canvas.width / view.scale}px`;
    this.drawGround(this.ground.getContext("2d"));
  }

  // The top left of a cell on the canvas; null if it is out of view.
  corner(cell) {
    const [x, y] = this.map.point(cell);
    const { left, top, columns, rows, size } = this.view;
    if (cell < 0 || x < left || y < top || x >= left + columns || y >= top + rows) return null;
    return [MARGIN + (x - left) * size, MARGIN + (y - top) * size];
  }

  // Rounded to whole pixels of the screen, or a large map would be striped.
  fill(pen, [x, y], colour) {
    const { size, scale } = this.view;
    const gap = size >= ROOM.tile ? 1 : 0;
    const snap = (at) => Math.round(at * scale + 1e-6) / scale;
    pen.fillStyle = colour;
    pen.fillRect(snap(x), snap(y), snap(x + size) - snap(x) - gap, snap(y + size) - snap(y) - gap);
  }

  write(pen, text, x, y, pixels, weight = 400, colour = INK.text) {
    Object.assign(pen, { fillStyle: colour, textAlign: "center", textBaseline: "middle" });
    pen.font = `${weight} ${pixels}px system-ui, sans-serif`;
    pen.fillText(text, x, y, Math.max(this.view.size - 4, MARGIN));
  }

  drawGround(pen) {
    const { left, top, columns, rows, size } = this.view;
    const every = [1, 2, 5, 10, 20, 50, 100].find((cells) => cells * size >= 20) ?? 200;
    for (let y = top; y < top + rows; y++) {
      for (let x = left; x < left + columns; x++) {
        const tile = this.map.tile(y * this.map.width + x);
        const corner = this.corner(y * this.map.width + x);
        const [across, down] = corner.map((at) => at + size / 2);
        this.fill(pen, corner, this.map.shade(tile));
        if (size >= ROOM.tile && !this.map.walls) this.write(pen, tile, across, down, size * 0.55);
        if (y === top && x % every === 0) this.write(pen, x, across, 9, 10, 400, "#55606e");
        if (x === left && y % every === 0) this.write(pen, y, 8, down, 10, 400, "#55606e");
      }
    }
  }

  draw({ expanded, waiting, key, taken, wrong, expected, path }) {
    const { pen, canvas, view } = this;
    const [width, height] = [canvas.width / view.scale, canvas.height / view.scale];
    pen.clearRect(0, 0, width, height);
    pen.drawImage(this.ground, 0, 0, width, height);
    expanded.forEach((cell, index) => this.drawExpanded(cell, index + 1));
    if (path.length) this.drawPath(path);
    for (const entry of waiting) this.drawWaiting(entry, key, path.length > 0);
    for (const cell of expected) this.drawRing(cell, INK.expected, "✓");
    this.drawRing(taken, wrong ? INK.wrong : INK.taken, wrong ? "✗" : "");
    this.drawBadge(this.map.goal, "G", INK.text, 0);
    this.drawBadge(this.map.start, "S", INK.text, 0);
  }

  drawExpanded(cell, step) {
    const corner = this.corner(cell);
    if (!corner) return;
    const { size } = this.view;
    if (size < ROOM.figure) return this.fill(this.pen, corner, "#4a6fb573");
    this.fill(this.pen, corner, size < ROOM.all ? "#b0c5ecd9" : "#b0c5ecb0");
    const pixels = Math.max(9, size / 5);
    const down = size < ROOM.all ? size / 2 : size - pixels * 0.7;
    this.write(this.pen, step, corner[0] + size / 2, corner[1] + down, pixels);
  }

  drawWaiting(entry, key, quiet) {
    const corner = this.corner(entry.cell);
    if (!corner) return;
    const { pen, view: { size } } = this;
    if (size < ROOM.tile) return this.fill(pen, corner, "#3d2800");
    Object.assign(pen, { strokeStyle: "#8a5a00", lineWidth: 1.5 });
    if (!quiet) this.fill(pen, corner, size < ROOM.figure ? "#ffeaa699" : "#ffefb8");
    pen.setLineDash([4, 3]);
    pen.strokeRect(corner[0] + 1, corner[1] + 1, size - 3, size - 3);
    pen.setLineDash([]);
    if (quiet || size < ROOM.figure) return;
    const [x, y] = corner.map((at) => at + size / 2);
    if (size < ROOM.all) return this.write(pen, +entry[key].toFixed(1), x, y, 10, 700);
    const tile = size >= ROOM.beside && !this.map.walls && this.map.tile(entry.cell);
    if (tile) this.write(pen, tile, x + size * 0.35, y + size * 0.35, size / 6);
    const pixels = Math.max(10, size / 5.8);
    ["g", "h", "f"].forEach((name, line) => {
      const [text, weight] = [`${name} ${figure(entry[name])}`, name === key ? 800 : 400];
      this.write(pen, text, x, y + (line - 1) * pixels * 1.2 - (tile ? size / 20 : 0), pixels, weight);
    });
  }

  drawPath(path) {
    const { pen, view: { left, top, size } } = this;
    pen.save();
    pen.beginPath();
    pen.rect(MARGIN, MARGIN, this.canvas.width, this.canvas.height);
    pen.clip();
    pen.beginPath();
    const centre = (at) => MARGIN + (at + 0.5) * size;
    for (const [x, y] of path) pen.lineTo(centre(x - left), centre(y - top));
    for (const [strokeStyle, extra] of [["#fff", 3], ["#5b21b6", 0]]) {
      const lineWidth = Math.max(2, size / 9) + extra;
      Object.assign(pen, { strokeStyle, lineWidth, lineJoin: "round", lineCap: "round" });
      pen.stroke();
    }
    pen.restore();
  }

  drawRing(cell, colour, mark) {
    const corner = this.corner(cell);
    if (!corner) return;
    const side = Math.max(10, this.view.size - 3);
    const [x, y] = corner.map((at) => at + (this.view.size - 1 - side) / 2);
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: 3 });
    this.pen.strokeRect(x, y, side, side);
    if (mark) this.drawBadge(cell, mark, colour, 1);
  }

  // A lettered disc at the cell's top left (side 0) or top right (side 1).
  drawBadge(cell, letter, colour, side) {
    const corner = this.corner(cell);
    if (!corner) return;
    const { pen, view: { size } } = this;
    const radius = Math.max(6.5, size / 8);
    const inset = Math.min(radius - 1, size / 2);
    const [x, y] = [corner[0] + (side ? size - inset - 1 : inset), corner[1] + inset];
    pen.fillStyle = colour;
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
    this.write(pen, letter, x, y + 1, radius * 1.4, 700, "#fff");
  }
}
