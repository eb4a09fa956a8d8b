"use strict";

const DATA = JSON.parse(document.getElementById("data").textContent);

/** Adds an HTML element to `parent`. Its `text` is never read as markup. */
function addHtml(parent, tag, className = "", text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

/** Adds an SVG element to `parent`. */
function addSvg(parent, tag, attributes = {}, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

/** A board with buttons. It also answers the arrow keys, Home and End, so a page has one. */
class Viewer {
  /** Called with the number of moves shown, after each step. */
  onstep = () => {};

  constructor(element) {
    element.classList.add("viewer");
    this.svg = addSvg(element, "svg", { role: "img", "aria-label": "The board" });
    const steps = [
      ["Home", "«", "First position", () => 0],
      ["ArrowLeft", "‹", "Previous move", () => this.ply - 1],
      ["ArrowRight", "›", "Next move", () => this.ply + 1],
      ["End", "»", "Last move", () => Infinity],
    ];
    const nav = addHtml(element, "nav");
    this.buttons = steps.map(([, sign, title, target]) => {
      const button = addHtml(nav, "button", "", sign);
      return Object.assign(button, { title, ariaLabel: title, onclick: () => this.go(target()) });
    });
    this.counter = nav.insertBefore(document.createElement("output"), this.buttons[2]);
    document.addEventListener("keydown", (event) => {
      const step = steps.find(([key]) => key === event.key);
      if (!step || Viewer.ignores(event) || !this.game || !this.svg.getClientRects().length) return;
      event.preventDefault();
      this.go(step[3]());
    });
  }

  /** Whether a key press is meant for the browser or for a form. */
  static ignores(event) {
    return event.altKey || event.ctrlKey || event.metaKey || event.target.closest?.("input, select");
  }

  /**
   * Shows a game after `ply` moves, or at its end. It needs `width`, `height` and `moves`
   * (`[x, y]`, or null for a pass), and may have the other fields of `ViewerGame`.
   */
  load(game, ply = Infinity) {
    this.game = { notation: "letters", black: [], white: [], five: [], ...game };
    this.drawBoard();
    this.go(ply);
  }

  /** Shows the position after `ply` moves. */
  go(ply) {
    const { moves, five } = this.game;
    this.ply = Math.max(0, Math.min(ply, moves.length));
    this.drawStones(this.ply);
    this.stones.querySelector(`[data-move="${this.ply}"]`)?.classList.add("last");
    if (this.ply === moves.length && five.length) {
      const [[x1, y1], [x2, y2]] = [five[0], five.at(-1)];
      addSvg(this.stones, "line", { class: "five", x1, y1, x2, y2 });
    }
    this.counter.textContent = `${this.ply} / ${moves.length}`;
    this.buttons.forEach((button, i) => (button.disabled = this.ply === (i < 2 ? 0 : moves.length)));
    this.onstep(this.ply);
  }

  /** Until the next step, shows `line` played after `ply` moves, numbered on from there. */
  imagine(ply, line) {
    this.drawStones(ply, false);
    line.forEach((point, i) => this.drawStone(point, `${this.colorOf(ply + i)} imagined`, ply + i + 1));
  }

  /** Until the next step, marks an empty point. */
  mark([x, y], label) {
    const group = addSvg(this.stones, "g", { class: "mark" });
    addSvg(group, "circle", { cx: x, cy: y, r: 0.32 });
    addSvg(group, "text", { x, y }, label);
  }

  /** Who plays the move with this index: "black" or "white". */
  colorOf(index) {
    return (index % 2 === 1) === Boolean(this.game.white_first) ? "black" : "white";
  }

  /** A point, or a pass, in the game's notation. */
  name(point) {
    if (!point) return "pass";
    return [this.column(point[0]), this.row(point[1])].join(this.game.notation === "numbers" ? "," : "");
  }

  column(x) {
    if (this.game.notation === "numbers") return x;
    return (x < 26 ? "" : "a") + String.fromCharCode(97 + (x % 26));
  }

  row(y) {
    return { letters: this.game.height - y, "top-down": y + 1, numbers: y }[this.game.notation];
  }

  drawBoard() {
    const { svg, game: { width, height } } = this;
    svg.replaceChildren();
    svg.setAttribute("viewBox", `-1.4 -0.8 ${width + 1.2} ${height + 1.2}`);
    addSvg(svg, "rect", { class: "wood", x: -1.4, y: -0.8, width: width + 1.2, height: height + 1.2, rx: 0.25 });
    let d = "";
    for (let x = 0; x < width; x++) {
      d += `M${x} 0V${height - 1}`;
      addSvg(svg, "text", { class: "label", x, y: height - 0.12 }, this.column(x));
    }
    for (let y = 0; y < height; y++) {
      d += `M0 ${y}H${width - 1}`;
      addSvg(svg, "text", { class: "label", x: -0.92, y }, this.row(y));
    }
    addSvg(svg, "path", { class: "grid", d });
    addSvg(svg, "circle", { class: "star", cx: width >> 1, cy: height >> 1, r: 0.1 });
    this.stones = addSvg(svg, "g");
  }

  drawStones(ply, numbered = true) {
    this.stones.replaceChildren();
    for (const color of ["black", "white"]) this.game[color].forEach((point) => this.drawStone(point, color, ""));
    this.game.moves.slice(0, ply).forEach((point, i) => {
      this.drawStone(point, this.colorOf(i), numbered ? i + 1 : "")?.setAttribute("data-move", i + 1);
    });
  }

  drawStone(point, className, label) {
    if (!point) return null;
    const [x, y] = point;
    const group = addSvg(this.stones, "g", { class: className });
    addSvg(group, "circle", { cx: x, cy: y, r: 0.45 });
    addSvg(group, "text", { x, y }, label);
    return group;
  }
}
