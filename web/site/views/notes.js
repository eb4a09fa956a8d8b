// Editing the tree at the move on the board: its comment, its rank, and whether it stays.

import { byId, onKeys } from "../common/dom.js";
import { within } from "../common/stepper.js";
import { addMoves, removeNode } from "../game/edits.js";
import { hush, say } from "./notices.js";

/** @import { Study } from "../game/study.js" */

/** @param {Study} study */
export function mountNotes(study) {
  const comment = byId("textarea", "comment");
  const promote = byId("button", "promote");
  const remove = byId("button", "remove");
  const adopt = byId("button", "adopt");

  study.on(["view"], () => {
    const { cursor, sideLine, isPlaying } = study;
    if (comment.value !== (cursor.facts.comment ?? "")) {
      comment.value = cursor.facts.comment ?? "";
    }
    comment.disabled = sideLine !== null;
    promote.disabled = sideLine !== null || isPlaying || cursor.isOnMainLine();
    remove.disabled = sideLine !== null || isPlaying || cursor.parent === null;
    adopt.hidden = sideLine === null;
    promote.hidden = sideLine !== null;
  });
  // The offer to undo a deletion holds only for the tree as that left it.
  study.on(["open", "edit"], hush);

  comment.oninput = () => {
    study.cursor.facts.comment = comment.value;
    study.emit("note");
  };
  promote.onclick = () => {
    study.cursor.promote();
    study.tree.setResult(null);
    study.edited();
  };
  remove.onclick = () => {
    const { cursor } = study;
    if (cursor.parent) {
      const what = cursor.children.length > 0 ? "The move and all after it are" : "The move is";
      say(`${what} deleted.`, removeNode(study, cursor, cursor.parent));
    }
  };
  adopt.onclick = () => addMoves(study);

  /** @param {number} places */
  function goToSibling(places) {
    const siblings = study.cursor.parent?.children ?? [];
    const sibling = siblings[within(siblings.indexOf(study.cursor) + places, siblings.length - 1)];
    if (sibling && sibling !== study.cursor) {
      study.go(sibling);
    }
  }
  onKeys({
    ArrowUp: () => goToSibling(-1),
    ArrowDown: () => goToSibling(1),
    Delete: () => remove.click(),
  });
}
