const byId = (id) => document.getElementById(id);
const percent = (chance) => `${Math.round(100 * chance)}%`;
const toneOf = (move) => (move.grave ? "marked grave" : move.marked ? "marked" : "");
const GRAPH = { width: 500, height: 110 };

const viewer = new Viewer(byId("board"));
let game;

const graphX = (ply) => (GRAPH.width * ply) / Math.max(1, game.board.moves.length);
const graphY = (chance) => GRAPH.height * (1 - chance);
const moveName = (move) => viewer.name(game.board.moves[move.number - 1]) + move.sign;

function openGame(index) {
  game = DATA[index];
  byId("title").textContent = game.title;
  byId("summary").textContent = [game.summary, game.origin].filter(Boolean).join(" · ");
  byId("conclusions").replaceChildren();
  for (const line of game.conclusions) addHtml(byId("conclusions"), "div", "", line);
  viewer.onstep = () => {};
  viewer.load(game.board);
  drawGraph();
  listMoves();
  viewer.onstep = showMove;
  viewer.go(game.moves.find((move) => move.lost_the_game)?.number ?? Infinity);
}

function drawGraph() {
  const graph = byId("graph");
  graph.replaceChildren();
  addSvg(graph, "rect", { class: "white", ...GRAPH });
  if (game.moves.length) {
    const start = graphX(game.moves[0].number - 1);
    const curve = game.moves.map((move) => `${graphX(move.number)},${graphY(move.after)}`);
    const points = [`${start},${GRAPH.height}`, `${start},${graphY(game.moves[0].before)}`, ...curve, `${GRAPH.width},${GRAPH.height}`];
    addSvg(graph, "polygon", { class: "black", points: points.join(" ") });
  }
  addSvg(graph, "path", { class: "level", d: `M0 ${graphY(0.5)}H${GRAPH.width}` });
  addSvg(graph, "path", { class: "cursor", id: "cursor" });
  for (const move of game.moves.filter(toneOf)) {
    const dot = addSvg(graph, "circle", { class: toneOf(move), cx: graphX(move.number), cy: graphY(move.after), r: 5 });
    addSvg(dot, "title", {}, `${move.number}. ${moveName(move)}: ${move.verdict}`);
  }
}

function listMoves() {
  byId("moves").replaceChildren();
  for (const move of game.moves) {
    const button = addHtml(byId("moves"), "button", toneOf(move));
    addHtml(button, "span", "", move.number);
    button.append(moveName(move));
    Object.assign(button, { id: `move-${move.number}`, title: move.verdict, onclick: () => viewer.go(move.number) });
  }
}

function showMove(ply) {
  byId("cursor").setAttribute("d", `M${graphX(ply)} -4V${GRAPH.height + 4}`);
  document.querySelector("#moves .current")?.classList.remove("current");
  const panel = byId("verdict");
  panel.replaceChildren();
  const move = game.moves.find((move) => move.number === ply);
  if (!move) return void addHtml(panel, "strong", "", ply ? "This move was not reviewed" : "Before the first move");

  const listed = byId(`move-${ply}`);
  listed.classList.add("current");
  byId("moves").scrollTop = listed.offsetTop - byId("moves").clientHeight / 2;
  const color = viewer.colorOf(ply - 1);
  const [side, chance] = color === "black" ? ["Black", (p) => p] : ["White", (p) => 1 - p];
  addHtml(panel, "strong", toneOf(move), `${ply}. ${moveName(move)}  ${move.verdict}`);
  addHtml(panel, "div", "faint", `${side}'s chance: ${percent(chance(move.before))} → ${percent(chance(move.after))}`);
  for (const sentence of move.opening) addHtml(panel, "div", "", sentence);
  for (const remark of move.remarks) addRemark(panel, remark, ply);
}

/** A button that lays a remark's line on the board, or takes it off again. */
function addRemark(panel, { text, line, follows }, ply) {
  const id = follows ? "reply" : "better";
  const button = addHtml(panel, "button", "", text);
  if (!follows) viewer.mark(line[0], "✓");
  button.id = id;
  button.onclick = () => {
    const wasShown = button.ariaPressed === "true";
    viewer.go(ply);
    byId(id).focus();
    if (wasShown) return;
    byId(id).ariaPressed = "true";
    viewer.imagine(follows ? ply : ply - 1, line);
  };
}

function goToMarked(direction) {
  const ahead = game.moves.filter((move) => move.verdict && (move.number - viewer.ply) * direction > 0);
  viewer.go(ahead.at(direction > 0 ? 0 : -1)?.number ?? viewer.ply);
}

const KEYS = {
  arrowdown: () => goToMarked(1),
  arrowup: () => goToMarked(-1),
  b: () => byId("better")?.click(),
  r: () => byId("reply")?.click(),
  escape: () => viewer.go(viewer.ply),
};
document.addEventListener("keydown", (event) => {
  const action = KEYS[event.key.toLowerCase()];
  if (!action || Viewer.ignores(event)) return;
  event.preventDefault();
  action();
});

byId("graph").onclick = (event) => {
  const { x } = new DOMPoint(event.clientX, event.clientY).matrixTransform(byId("graph").getScreenCTM().inverse());
  viewer.go(Math.round(x / graphX(1)));
};

const chooser = byId("games");
DATA.forEach((each, i) => addHtml(chooser, "option", "", `${i + 1}. ${[each.title, each.origin].filter(Boolean).join(" · ")}`));
chooser.hidden = DATA.length === 1;
chooser.onchange = () => {
  openGame(chooser.selectedIndex);
  chooser.blur();
};
openGame(0);
