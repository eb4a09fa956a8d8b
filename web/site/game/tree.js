// A game with its variations. It judges nothing: only the engine knows which moves are legal.

/** @import { Color, Move, Tree, TreeNode } from "fivefold" */

/** @typedef {Omit<TreeNode, "parent">} Facts */

export class GameNode {
  /** @type {GameNode[]} The first continues the main line. */
  children = [];
  /** @type {GameNode | undefined} The child last visited, where a step forward leads. */
  visited;

  /**
   * @param {Facts} facts
   * @param {GameNode | null} parent
   */
  constructor(facts, parent) {
    this.facts = facts;
    this.parent = parent;
    parent?.children.push(this);
  }

  /** The nodes from the root to this one. */
  path() {
    const path = [];
    for (let node = /** @type {GameNode | null} */ (this); node; node = node.parent) {
      path.push(node);
    }
    return path.reverse();
  }

  /** The path, and how it was last followed from here to its end. */
  line() {
    const line = this.path();
    for (let node = this.#next(); node; node = node.#next()) {
      line.push(node);
    }
    return line;
  }

  #next() {
    const { visited, children } = this;
    return visited && children.includes(visited) ? visited : children[0];
  }

  /** Which child is taken at each node of the path. */
  address() {
    return this.path().flatMap((node) => node.parent?.children.indexOf(node) ?? []);
  }

  isOnMainLine() {
    return this.address().every((index) => index === 0);
  }

  /** @param {Move} move */
  childWith(move) {
    return this.children.find(({ facts }) => facts.color && String(facts.move) === String(move));
  }

  /**
   * The child with this move, which is added if it is new.
   * @param {Color} color
   * @param {Move} move
   */
  play(color, move) {
    return this.childWith(move) ?? new GameNode({ color, move }, this);
  }

  /** Makes the line through this node the main line. */
  promote() {
    for (const node of this.path()) {
      node.parent?.children.sort((one, other) => Number(other === node) - Number(one === node));
    }
  }

  /** @param {string} name */
  property(name) {
    return this.facts.properties?.find(([known]) => known === name)?.[1];
  }

  /**
   * @param {string} name
   * @param {string} value An empty one removes the property.
   */
  setProperty(name, value) {
    const others = (this.facts.properties ?? []).filter(([known]) => known !== name);
    this.facts.properties = value ? [...others, [name, value]] : others;
  }
}

export class GameTree {
  /**
   * A result belongs to the node where the game ended, and counts while the main line ends there.
   * @type {WeakMap<GameNode, Pick<Tree, "result" | "reason"> & { stated: string }>}
   */
  #endings = new WeakMap();

  /** @param {Tree} json */
  constructor({ nodes, ...info }) {
    /** @type {GameNode[]} */
    const made = [];
    for (const { parent, ...facts } of nodes) {
      made.push(new GameNode(facts, made[parent ?? -1] ?? null));
    }
    this.info = info;
    this.root = made[0] ?? new GameNode({}, null);
    /** Whether it takes too long to copy after every move. */
    this.isLarge = made.length > 2000;
    const { result, reason } = info;
    this.#endings.set(this.end, { result, reason, stated: this.root.property("RE") ?? "" });
  }

  get frame() {
    const [width, height] = this.info.size ?? [15, 15];
    return { width, height };
  }

  get end() {
    let node = this.root;
    while (node.children[0]) {
      node = node.children[0];
    }
    return node;
  }

  /**
   * The node with this address, or the last one on the way there.
   * @param {number[]} address
   */
  find(address) {
    return address.reduce((node, index) => node.children[index] ?? node, this.root);
  }

  /**
   * @param {Tree["result"]} result
   * @param {string} reason
   */
  setResult(result, reason = "") {
    this.#endings.set(this.end, { result, reason, stated: "" });
    this.updateResult();
  }

  /** To be called when the main line may have changed. */
  updateResult() {
    const { result = null, reason = "", stated = "" } = this.#endings.get(this.end) ?? {};
    Object.assign(this.info, { result, reason });
    if (stated !== (this.root.property("RE") ?? "")) {
      this.root.setProperty("RE", stated);
    }
  }

  /** Closes a finished game with an empty node, so that a move after its last is a variation. */
  seal() {
    const { end } = this;
    const ending = this.#endings.get(end);
    if (ending?.result) {
      this.#endings.set(new GameNode({}, end), ending);
    }
  }

  /** @returns {Tree} */
  toJson() {
    /** @type {TreeNode[]} */
    const nodes = [];
    /** @type {[GameNode, number | null][]} */
    const waiting = [[this.root, null]];
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const [node, parent] = next;
      const place = nodes.push({ ...node.facts, parent }) - 1;
      for (const child of node.children.toReversed()) {
        waiting.push([child, place]);
      }
    }
    return { ...this.info, nodes };
  }

  /**
   * The game up to a node, without its result: how the engine is asked about a position.
   * @param {GameNode} end
   * @param {Facts[]} more
   * @returns {Tree}
   */
  lineTo(end, more = []) {
    const line = [...end.path().map(({ facts }) => facts), ...more];
    // A file may say who begins only by its first move.
    const opener = end.line().find(({ facts }) => facts.color)?.facts.color;
    if (opener === "white" && !line.some(({ color }) => color)) {
      line.push({ to_move: opener });
    }
    const nodes = line.map((facts, index) => ({ ...facts, parent: index ? index - 1 : null }));
    return { rule: this.info.rule, size: this.info.size, nodes };
  }
}

/** @param {GameNode[]} nodes */
export function movesOf(nodes) {
  return nodes.filter(({ facts }) => facts.color);
}
