// Editing the tree at the move on the board: its comment, its rank, and whether it stays.

import { byId, isForForm, onKeys } from "../common/dom.js";
import { within } from "../common/stepper.js";
import { addMoves, removeNode } from "../game/edits.js";

/** @import { Study } from "../game/study.js" */

/** @param {Study} study */
export function mountNotes(study) {
  const comment = byId("textarea", "comment");
  const promote = byId("button", "promote");
  const remove = byId("button", "remove");
  const adopt = byId("button", "adopt");
  const restore = byId("button", "restore");
  /** @type {(() => void)[]} The way to undo each deletion in this game. */
  const deletions = [];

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
    restore.hidden = deletions.length === 0;
  });
  study.on(["open"], () => deletions.splice(0));

  comment.oninput = () => {
    study.cursor.facts.comment = comment.value;
    study.emit("note");
  };
  promote.onclick = () => {
    study.cursor.promote();
    study.edited();
  };
  remove.onclick = () => {
    const { cursor } = study;
    if (cursor.parent) {
      deletions.push(removeNode(study, cursor, cursor.parent));
      restore.hidden = false;
    }
  };
  restore.onclick = () => deletions.pop()?.();
  document.addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key === "z" && !isForForm(event)) {
      restore.click();
    }
  });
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
