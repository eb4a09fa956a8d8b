
const CHART_WIDTH = 560;
const GAMES_A_PAGE = 18;
const RESULTS = { black: "1–0", white: "0–1", draw: "½–½" };

function addCard(parent, title, className = "") {
  const card = addHtml(parent, "section", `card ${className}`);
  addHtml(card, "h2", "", title);
  return card;
}

/** Adds a table and returns its body. */
function addTable(parent, [headings, ...rows]) {
  const table = addHtml(parent, "table");
  addRow(addHtml(table, "thead"), headings, "th");
  const body = addHtml(table, "tbody");
  rows.forEach((cells) => addRow(body, cells));
  return body;
}

function addRow(parent, cells, tag = "td") {
  const row = addHtml(parent, "tr");
  cells.forEach((text) => addHtml(row, tag, "", text));
  return row;
}

function addChart(parent, height, label) {
  return addSvg(parent, "svg", { class: "chart", viewBox: `0 0 ${CHART_WIDTH} ${height}`, role: "img", "aria-label": label });
}

/** The function that maps the range from `low` to `high` onto that from `start` to `end`. */
function scale(low, high, start, end) {
  return (value) => start + ((value - low) / (high - low || 1)) * (end - start);
}

/** Draws upright lines at some round values between `low` and `high`. */
function addTicks(svg, low, high, x, bottom) {
  const rough = Math.max((high - low) / 7, 1);
  const step = [1, 2, 5, 10].map((k) => k * 10 ** Math.floor(Math.log10(rough))).find((size) => size >= rough);
  for (let value = Math.ceil(low / step) * step; value <= high; value += step) {
    addSvg(svg, "line", { class: "axis", x1: x(value), x2: x(value), y1: 0, y2: bottom });
    addSvg(svg, "text", { class: "tick", x: x(value), y: bottom + 12 }, value);
  }
}

function drawRatings(parent) {
  const engines = [...DATA.standings.engines].sort((a, b) => b.rating.elo - a.rating.elo);
  const card = addCard(parent, "Ratings");
  const origin = DATA.standings.anchors ? `on the scale of ${Object.keys(DATA.standings.anchors).join(", ")}` : "from the mean of all engines";
  addHtml(card, "p", "caption faint", `Elo ${origin}, with 95% intervals.`);
  const bottom = 32 * engines.length;
  const svg = addChart(card, bottom + 24, "The ratings");
  const low = Math.min(...engines.map(({ rating }) => rating.elo_low));
  const high = Math.max(...engines.map(({ rating }) => rating.elo_high));
  const x = scale(low, high, 180, CHART_WIDTH - 24);
  addTicks(svg, low, high, x, bottom);
  engines.forEach(({ name, rating }, rank) => {
    const y = 32 * rank + 16;
    addSvg(svg, "text", { class: "end", x: 166, y }, name.length > 22 ? `${name.slice(0, 21)}…` : name);
    addSvg(svg, "line", { class: "data", x1: x(rating.elo_low), x2: x(rating.elo_high), y1: y, y2: y });
    addSvg(addSvg(svg, "circle", { cx: x(rating.elo), cy: y, r: 5 }), "title", {}, `${name}: ${Math.round(rating.elo)}`);
  });
}

function drawSprt(parent) {
  const { lower, upper, pairs } = DATA.standings.sprt;
  const card = addCard(parent, "Log-likelihood ratio, pair by pair");
  addHtml(card, "p", "caption faint", DATA.verdict);
  const svg = addChart(card, 204, "The path of the SPRT");
  const values = [lower, upper, ...DATA.path.map(([, llr]) => llr)];
  const x = scale(0, pairs, 66, CHART_WIDTH - 24);
  const y = scale(Math.min(...values), Math.max(...values), 170, 10);
  addTicks(svg, 0, pairs, x, 180);
  for (const [llr, style, name] of [[upper, "h1", "H1 "], [0, "axis", ""], [lower, "h0", "H0 "]]) {
    addSvg(svg, "line", { class: style, x1: x(0), x2: CHART_WIDTH - 24, y1: y(llr), y2: y(llr) });
    addSvg(svg, "text", { class: "end", x: 58, y: y(llr) }, name + llr.toFixed(2));
  }
  addSvg(svg, "polyline", { class: "data", points: DATA.path.map(([n, llr]) => `${x(n)},${y(llr)}`).join(" ") });
}

/** The points that `packed` in page.rs wrote. */
function unpack(text) {
  return (text.match(/../g) ?? []).map((digits) => [...digits].map((digit) => parseInt(digit, 32)));
}

/** A list of the games, a page at a time, beside a board that replays the chosen one. */
class GameBrowser {
  constructor(parent) {
    const list = addCard(parent, "Games", "games");
    const controls = addHtml(list, "div", "controls");
    const names = DATA.standings.engines.map(({ name }) => [name, (game) => game.names.includes(name)]);
    this.filters = [
      this.addFilter(controls, "All engines", names),
      this.addFilter(controls, "All results", [
        ["Black won", (game) => game.result === "black"],
        ["White won", (game) => game.result === "white"],
        ["Draws", (game) => game.result === "draw"],
        ["Forfeits", (game) => game.forfeit],
      ]),
    ];
    this.back = Object.assign(addHtml(controls, "button", "", "‹"), { title: "Previous page", onclick: () => this.list(this.page - 1) });
    this.pager = Object.assign(addHtml(controls, "select"), { title: "Page", onchange: () => this.list(this.pager.selectedIndex) });
    this.forward = Object.assign(addHtml(controls, "button", "", "›"), { title: "Next page", onclick: () => this.list(this.page + 1) });
    this.rows = addTable(list, [["Game", "Black", "White", "Result", "Ending"]]);

    const board = addCard(parent, "");
    this.title = board.firstChild;
    this.caption = addHtml(board, "p", "caption faint");
    this.viewer = new Viewer(addHtml(board, "div"));
    this.move = addHtml(board, "p", "move faint");
    this.viewer.onstep = (ply) => this.describe(ply);
    this.replay(DATA.games[0]);
    this.filter();
  }

  /** Adds a menu of named tests, and returns the test that follows it. */
  addFilter(parent, all, choices) {
    const tests = [[all, () => true], ...choices];
    const menu = Object.assign(addHtml(parent, "select"), { title: "Filter", onchange: () => this.filter() });
    tests.forEach(([name]) => addHtml(menu, "option", "", name));
    return (game) => tests[menu.selectedIndex][1](game);
  }

  filter() {
    this.games = DATA.games.filter((game) => this.filters.every((test) => test(game)));
    this.pager.replaceChildren();
    for (let first = 0; first < this.games.length; first += GAMES_A_PAGE) {
      addHtml(this.pager, "option", "", `from ${this.games[first].game}`);
    }
    this.list(0);
  }

  list(page) {
    this.page = this.pager.selectedIndex = page;
    this.back.disabled = page === 0;
    this.forward.disabled = page + 1 >= this.pager.length;
    this.rows.replaceChildren();
    for (const game of this.games.slice(page * GAMES_A_PAGE, (page + 1) * GAMES_A_PAGE)) {
      const row = addRow(this.rows, [game.game, ...game.names, RESULTS[game.result], game.ending]);
      row.cells[{ black: 1, white: 2 }[game.result]]?.classList.add("winner");
      row.cells[4].classList.toggle("forfeit", game.forfeit);
      row.classList.toggle("chosen", game === this.game);
      row.tabIndex = 0;
      row.onkeydown = (event) => event.key === "Enter" && row.click();
      row.onclick = () => {
        this.rows.querySelector(".chosen")?.classList.remove("chosen");
        row.classList.add("chosen");
        this.replay(game);
      };
    }
  }

  replay(game) {
    this.game = game;
    const [width, height] = game.size;
    this.title.textContent = `Game ${game.game}: ${game.names.join(" – ")}`;
    this.caption.textContent = `${RESULTS[game.result]}, ${game.ending} (${game.rule}, ${width}x${height})`;
    this.viewer.load({ width, height, moves: unpack(game.moves), five: unpack(game.five) });
  }

  describe(ply) {
    const { viewer, game: { names, opening, times } } = this;
    const source = ply <= opening ? "in the opening" : `by ${names[(ply - 1) % 2]} in ${times[ply - 1]} ms`;
    this.move.textContent = ply ? `${ply}. ${viewer.name(viewer.game.moves[ply - 1])} ${source}` : "The empty board";
  }
}

const main = addHtml(document.body, "main");
addHtml(main, "h1", "", document.title);
addHtml(main, "p", "faint", DATA.overview);
for (const [title, table] of DATA.tables) addTable(addCard(main, title), table);
if (DATA.games.length) {
  const charts = addHtml(main, "div", "columns");
  drawRatings(charts);
  if (DATA.standings.sprt) drawSprt(charts);
  new GameBrowser(addHtml(main, "div", "columns"));
}
