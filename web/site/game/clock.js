// A game clock for two seats.

/** @typedef {0 | 1} Seat Seat 0 begins with Black, and may swap. */
/** @typedef {{ left: [number, number], increment: number }} Times In milliseconds. */

export class Clock {
  /** @type {Seat | null} */
  running = null;
  #since = 0;

  /** @param {Times} times These are kept up to date at each press. */
  constructor(times) {
    this.times = times;
  }

  /** @param {Seat} seat */
  left(seat) {
    const used = seat === this.running ? performance.now() - this.#since : 0;
    return Math.max(0, this.times.left[seat] - used);
  }

  /**
   * Runs this seat's time. A seat that has ended its turn gets the increment.
   * @param {Seat} seat
   */
  press(seat) {
    const last = this.running;
    this.stop();
    if (last !== null && last !== seat) {
      this.times.left[last] += this.times.increment;
    }
    this.running = seat;
    this.#since = performance.now();
  }

  stop() {
    if (this.running !== null) {
      this.times.left[this.running] = this.left(this.running);
    }
    this.running = null;
  }
}
