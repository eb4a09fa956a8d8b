// What a chosen point means, which depends on what the player is doing.

import { byId } from "../common/dom.js";
import { isSameMove } from "../common/scene.js";
import { makeMove } from "../game/edits.js";
import { hush, telling } from "./notices.js";
import { listenForPoints } from "./pointer.js";

/** @import { Move } from "fivefold" */
/** @import { App } from "./app.js" */
/** @import { Editor } from "./editor.js" */
/** @import { OpeningSteps } from "./opening-steps.js" */

/**
 * @param {App} app
 * @param {Editor} editor
 * @param {OpeningSteps} steps
 */
export function mountPlacing({ study, engine, stage, match }, editor, steps) {
  /** @param {Move} move */
  async function place(move) {
    hush();
    if (editor.isOpen) {
      return move && editor.place(move);
    }
    const known = study.sideLine || study.isPlaying ? undefined : study.cursor.childWith(move);
    if (known) {
      return study.go(known);
    }
    if (stage.stones.some(({ point }) => isSameMove(point, move))) {
      return;
    }
    await match.ready;
    const position = await study.described();
    if (!position) {
      return study.problem && Promise.reject(new Error(study.problem));
    }
    if (move && study.sideLine?.onPoint) {
      return study.sideLine.onPoint(move);
    }
    if (study.isPlaying && !match.isPersonsTurn(position)) {
      return study.cursor === study.tree.end || study.go(study.tree.end);
    }
    if (!(await steps.take(position, move))) {
      await makeMove(study, engine, position, move);
    }
  }

  // Each click waits for the one before it, since that decides whose stone it is.
  let clicks = Promise.resolve();
  /** @param {Move} move */
  const queue = (move) => {
    clicks = clicks.then(telling(() => place(move)));
  };
  listenForPoints(stage, queue);
  byId("button", "pass").onclick = () => queue(null);
}
