// The attack and defend maps, as heat on the board.

import { byId } from "../common/dom.js";
import { telling } from "./notices.js";
import { remembered } from "./settings.js";

/** @import { App } from "./app.js" */

/** Fainter points than this are left out. */
const FAINTEST = 0.05;
const STRONGEST = 0.75;

/** @param {App} app */
export function mountHeat({ study, engine, stage }) {
  const choice = remembered(byId("select", "heat"));

  async function show() {
    const { signal, position } = study;
    const kind = choice.value;
    stage.mark("heat", []);
    if (!kind || !position || position.result || study.isPlaying) {
      return;
    }
    const { maps } = await engine.ask("maps", study.given());
    if (signal.aborted || kind !== choice.value) {
      return;
    }
    const worths = maps.map(({ point, attack, defend }) => ({
      point,
      worth: (kind === "defend" ? 0 : attack) + (kind === "attack" ? 0 : defend),
    }));
    const greatest = Math.max(1, ...worths.map(({ worth }) => worth));
    const warm = worths.filter(({ worth }) => worth / greatest > FAINTEST);
    stage.mark(
      "heat",
      warm.map(({ point, worth }) => ({
        kind: "heat",
        point,
        strength: (STRONGEST * worth) / greatest,
      })),
    );
  }

  study.on(["position"], telling(show));
  choice.addEventListener("change", telling(show));
  // After a choice by mouse, the arrow keys should step through the game again.
  choice.onpointerdown = () =>
    choice.addEventListener("change", () => choice.blur(), { once: true });
}
