import { resolve } from 'node:path';
import type { Env } from '../rig/environment.js';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** The runners' time. It starts at 03:00 UTC and moves by half days, so no run spans a midnight. */
export class Clock {
  #aheadMs = DAY - (Date.now() % DAY) + 3 * HOUR;

  /** Only while no run is going: a claim may lapse only once its runner is gone. */
  skipHalfDays(count: number): void {
    this.#aheadMs += count * 12 * HOUR;
  }

  get day(): string {
    return new Date(Date.now() + this.#aheadMs).toISOString().slice(0, 10);
  }

  get env(): Env {
    return {
      NODE_OPTIONS: `--require "${resolve('__tests__/soak/shift-date.cjs')}"`,
      SOAK_CLOCK_AHEAD_MS: String(this.#aheadMs),
    };
  }
}
