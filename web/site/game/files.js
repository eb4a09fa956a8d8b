// From files, text and links to a game, and from a game to a file. The engine knows the formats.

import { parseLink } from "./link.js";
import { rescueSgf } from "./rescue.js";
import { GameTree } from "./tree.js";

/** @import { Client } from "../engine/client.js" */

/**
 * The fields of a request to read a file.
 * @typedef {object} Source
 * @property {string} file In base64.
 * @property {string} [name]
 * @property {string | null} [rule]
 * @property {string | number[] | null} [size]
 * @property {string | null} [encoding]
 * @property {number} [game]
 */

/** As base64, a larger file would not fit a request. */
const MOST_MEGABYTES = 11;
const MOST_NODES = 500_000;

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export function toBase64(blob) {
  if (blob.size > MOST_MEGABYTES * 2 ** 20) {
    throw new Error(`it is larger than the board's limit of ${MOST_MEGABYTES} MB`);
  }
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([blob]));
  });
}

/**
 * @param {Client} engine
 * @param {Source} source
 */
export async function readGame(engine, source) {
  const reply = await engine.ask("read", { ...source, max_nodes: MOST_NODES }).catch((error) => {
    throw new Error(error.message.replace("cannot read the file: ", ""));
  });
  const tree = new GameTree(reply.tree);
  // A library is walked from its start, and a game is looked at where it ended.
  const isLibrary = reply.variations > 1 && !reply.result;
  const cursor = isLibrary ? tree.root : tree.end;
  return { tree, cursor, games: reply.games, warnings: reply.warnings ?? [] };
}

/**
 * A game from the fields of a request, such as `rule`, `setup` and `moves`.
 * @param {Client} engine
 * @param {object} fields
 */
export async function newTree(engine, fields) {
  const { file } = await engine.ask("write", { ...fields, format: "sgf" });
  return (await readGame(engine, { file })).tree;
}

/**
 * @param {Client} engine
 * @param {string} link
 */
export async function treeOfLink(engine, link) {
  const { game, choices } = parseLink(link);
  const tree = await newTree(engine, game);
  tree.root.setProperty("OC", choices);
  const { warnings = [] } = await engine.ask("position", { tree: tree.toJson() });
  return { tree, warnings };
}

/**
 * @param {Client} engine
 * @param {GameTree} tree
 * @param {"sgf" | "lib"} format
 */
export async function writeGame(engine, tree, format) {
  try {
    const { file } = await engine.ask("write", { tree: tree.toJson(), format });
    return new Blob([Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0))]);
  } catch (error) {
    if (format === "sgf") {
      return new Blob([rescueSgf(tree)]);
    }
    throw error;
  }
}
