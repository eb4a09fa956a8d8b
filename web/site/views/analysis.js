// Live analysis of the position on the board.

import { button, byId, html, onKeys } from "../common/dom.js";
import { COLOR_NAMES, percent } from "../common/words.js";
import { advice } from "./advice.js";
import { sayError, telling } from "./notices.js";
import { remembered } from "./settings.js";

/** @import { Analysis, Position, Ranking } from "fivefold" */
/** @import { Advice, Suggestion } from "./advice.js" */
/** @import { App } from "./app.js" */
/** @import { OpeningSteps } from "./opening-steps.js" */

/** A page that is left alone should not run down a battery. */
const FIRST_LOOK_MS = 30_000;

export class LiveAnalysis {
  #app;
  #steps;
  #switch = remembered(byId("input", "analyse"));
  #count = remembered(byId("select", "line-count"));
  #search = new AbortController();
  /** @type {Suggestion[]} */
  #suggestions = [];
  /** @type {HTMLButtonElement[]} They last from one iteration to the next, to be clicked on. */
  #rows = [];

  /**
   * @param {App} app
   * @param {OpeningSteps} steps
   */
  constructor(app, steps) {
    this.#app = app;
    this.#steps = steps;
    const restart = () => this.#restart(FIRST_LOOK_MS);
    app.study.on(["view", "position"], restart);
    app.engine.on(["busy", "idle"], restart);
    document.addEventListener("visibilitychange", () => document.hidden || restart());
    this.#switch.addEventListener("change", restart);
    this.#count.addEventListener("change", restart);
    byId("button", "deeper").onclick = () => this.#restart(undefined);
    onKeys({ a: () => this.#switch.click() });
  }

  /** @param {number | undefined} time_ms */
  #restart(time_ms) {
    const { study, engine } = this.#app;
    const { position, sideLine } = study;
    this.#search.abort();
    this.#search = new AbortController();
    byId("button", "deeper").hidden = true;
    const isOwnLine = this.#suggestions.some((it) => it === sideLine?.source);
    byId("div", "findings").hidden = !this.#switch.checked || (sideLine !== null && !isOwnLine);
    if (isOwnLine) {
      this.#showRows();
      return;
    }
    this.#show(null);
    const isWanted = this.#switch.checked && !study.isPlaying && !sideLine;
    if (isWanted && position && !position.result && !engine.isBusy) {
      this.#analyse(position, time_ms, this.#search.signal).catch((error) => {
        return engine.trouble || sayError(error, "Cannot analyse");
      });
    }
  }

  /**
   * @param {Position} position
   * @param {number | undefined} time_ms
   * @param {AbortSignal} signal
   */
  async #analyse(position, time_ms, signal) {
    const { study, engine } = this.#app;
    const fields = { ...study.given(), lines: Number(this.#count.value), time_ms };
    /** @param {Analysis | Ranking} found */
    const onProgress = (found) => signal.aborted || this.#show(advice(position, found));
    const action = position.opening?.step ? "rank" : "analyze";
    const found = await engine.ask(action, fields, { signal, onProgress });
    if (!signal.aborted) {
      onProgress(found);
      byId("button", "deeper").hidden = found.time_ms < FIRST_LOOK_MS / 2;
    }
  }

  /** @param {Advice | null} found */
  #show(found) {
    this.#suggestions = found?.suggestions ?? [];
    this.#app.stage.mark("lines", found?.markers ?? []);
    this.#showRows();
    byId("span", "effort").textContent = found?.effort ?? "";
    byId("strong", "outlook").textContent = found
      ? `${COLOR_NAMES[found.color]} ${percent(found.chance)}`
      : "";
    const gauge = byId("div", "gauge");
    gauge.classList.toggle("unknown", !found);
    if (found) {
      const black = found.color === "black" ? found.chance : 1 - found.chance;
      gauge.style.setProperty("--black", percent(black));
    }
  }

  #showRows() {
    const count = Number(this.#count.value);
    if (this.#rows.length !== count) {
      this.#rows = Array.from({ length: count }, (_, rank) =>
        button(
          "",
          telling(() => this.#follow(rank)),
        ),
      );
      byId("div", "lines").replaceChildren(...this.#rows);
    }
    for (const [rank, row] of this.#rows.entries()) {
      const suggestion = this.#suggestions[rank];
      const { worth = "", text = "" } = suggestion ?? {};
      row.disabled = !suggestion;
      row.ariaHidden = String(!suggestion);
      row.ariaPressed = String(!!suggestion && suggestion === this.#app.study.sideLine?.source);
      row.replaceChildren(html("strong", {}, worth), " ", html("span", {}, text));
    }
  }

  /** @param {number} rank */
  async #follow(rank) {
    const { study } = this.#app;
    const source = this.#suggestions[rank];
    if (source?.choices && this.#steps.isAtHand) {
      await this.#steps.choose(source.choices);
    } else if (source === study.sideLine?.source) {
      study.leaveLine();
    } else if (source?.line) {
      study.showLine({ source, from: study.cursor, ...source.line, shown: 1 });
    }
  }
}
