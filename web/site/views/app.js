/**
 * What every view is given.
 * @typedef {object} App
 * @property {import("../game/study.js").Study} study
 * @property {import("../engine/client.js").Client} engine
 * @property {import("../game/match.js").Match} match
 * @property {import("./stage.js").Stage} stage
 */

export {};
