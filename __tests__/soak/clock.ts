import { resolve } from 'node:path';
import type { Env } from '../rig/environment.js';

const DAY = 86_400_000;

/** The runners' time. It starts just after a midnight in UTC and moves by whole days, so no run spans two. */
export class Clock {
  #aheadMs = DAY - (Date.now() % DAY);

  /** Only while no run is going: a claim may lapse only once its runner is gone. */
  skipDay(): void {
    this.#aheadMs += DAY;
  }

  /** For the meddling soak, whose runs do not overlap. */
  skipHours(hours: number): void {
    this.#aheadMs += (hours * DAY) / 24;
  }

  get now(): number {
    return Date.now() + this.#aheadMs;
  }

  get day(): string {
    return new Date(this.now).toISOString().slice(0, 10);
  }

  get env(): Env {
    return clockAt(this.now);
  }
}

/** The variables with which a process, and git under it, take the present moment for `time`. */
export function clockAt(time: number): Env {
  return {
    NODE_OPTIONS: `--require "${resolve('__tests__/soak/shift-date.cjs')}"`,
    SOAK_CLOCK_AHEAD_MS: String(time - Date.now()),
  };
}
