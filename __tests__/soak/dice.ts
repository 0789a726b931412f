import { createHash } from 'node:crypto';

/** Seeded choices. Each run has dice of its own, so its plan does not depend on how the runs interleave. */
export class Dice {
  #throws = 0;

  constructor(private readonly seed: string) {}

  below(limit: number): number {
    return (
      createHash('sha256')
        .update(`${this.seed}/${this.#throws++}`)
        .digest()
        .readUInt32BE() % limit
    );
  }

  percent(chance: number): boolean {
    return this.below(100) < chance;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T;
  }

  weighted<T extends string>(weights: Record<T, number>): T {
    return this.pick(Object.entries<number>(weights).flatMap(([choice, weight]) => Array<T>(weight).fill(choice as T)));
  }
}
